// The skills that a learner masters. Each gathers some themes of puzzles, and some habits in games.
#pragma once

#include <optional>

#include "coach/theme.hpp"

namespace millwright {

enum class Craft { threats, forks, mills, which_man, room, placing, flying, converting };
inline constexpr auto craft_names =
    names_of<Craft>("threats", "forks", "mills", "which-man", "room", "placing", "flying", "converting");

constexpr Craft craft_of(Theme theme) {
    switch (theme) {
    case Theme::mill:
    case Theme::defence:
    case Theme::two_moves: return Craft::threats;
    case Theme::fork:
    case Theme::prevention:
    case Theme::forcing: return Craft::forks;
    case Theme::open_mill:
    case Theme::running_mill: return Craft::mills;
    case Theme::which_man: return Craft::which_man;
    case Theme::junction:
    case Theme::blockade:
    case Theme::zugzwang:
    case Theme::sacrifice: return Craft::room;
    case Theme::placing: return Craft::placing;
    case Theme::flying: return Craft::flying;
    case Theme::trap:
    case Theme::punishment: break;
    }
    return Craft::converting;
}

// The theme with the most puzzles for it.
constexpr Theme main_theme_of(Craft craft) {
    constexpr std::array themes{Theme::defence,  Theme::fork,    Theme::open_mill, Theme::which_man,
                                Theme::blockade, Theme::placing, Theme::flying,    Theme::punishment};
    return themes[static_cast<std::size_t>(craft)];
}

}  // namespace millwright
