#pragma once

#include "text/names.hpp"

namespace millwright {

// How files and commands sort lessons and puzzles. A learner sees only the skills that these belong to.
enum class Theme {
    sacrifice,
    zugzwang,
    junction,
    which_man,
    running_mill,
    blockade,
    fork,
    open_mill,
    flying,
    defence,
    mill,
    placing,
    prevention,
    forcing,
    trap,
    punishment,
    two_moves
};
inline constexpr auto theme_names =
    names_of<Theme>("sacrifice", "zugzwang", "junction", "which-man", "running-mill", "blockade", "fork", "open-mill",
                    "flying", "defence", "mill", "placing", "prevention", "forcing", "trap", "punishment", "two-moves");

}  // namespace millwright
