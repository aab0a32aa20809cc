// The skills that a learner masters. Each gathers some themes of puzzles, and some habits in games.
#pragma once

#include <optional>

#include "coach/theme.hpp"

namespace millwright {

enum class Skill { threats, forks, mills, which_man, room, placing, flying, converting };
inline constexpr auto skill_names =
    names_of<Skill>("threats", "forks", "mills", "which-man", "room", "placing", "flying", "converting");

constexpr Skill skill_of(Theme theme) {
    switch (theme) {
    case Theme::mill:
    case Theme::defence:
    case Theme::two_moves: return Skill::threats;
    case Theme::fork:
    case Theme::prevention:
    case Theme::forcing: return Skill::forks;
    case Theme::open_mill:
    case Theme::running_mill: return Skill::mills;
    case Theme::which_man: return Skill::which_man;
    case Theme::junction:
    case Theme::blockade:
    case Theme::zugzwang:
    case Theme::sacrifice: return Skill::room;
    case Theme::placing: return Skill::placing;
    case Theme::flying: return Skill::flying;
    case Theme::trap:
    case Theme::punishment: break;
    }
    return Skill::converting;
}

// The theme with the most puzzles for it.
constexpr Theme main_theme_of(Skill skill) {
    constexpr std::array themes{Theme::defence,  Theme::fork,    Theme::open_mill, Theme::which_man,
                                Theme::blockade, Theme::placing, Theme::flying,    Theme::punishment};
    return themes[static_cast<std::size_t>(skill)];
}

}  // namespace millwright
