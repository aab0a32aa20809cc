// The one list of things to be good at. Errors in games and the themes of puzzles each belong to one of them.
#pragma once

#include "coach/cause.hpp"
#include "rules/value.hpp"

namespace millwright {

// In the order of the course.
enum class Skill {
    threats,
    forks,
    forcing,
    mills,
    which_man,
    room,
    first_placements,
    last_placements,
    flying,
    converting
};
inline constexpr auto skill_names = names_of<Skill>("threats", "forks", "forcing", "mills", "which-man", "room",
                                                    "first-placements", "last-placements", "flying", "converting");

// `in_hand` counts the mover's men that are still to be placed.
constexpr Skill placing_skill(int in_hand) { return in_hand > 3 ? Skill::first_placements : Skill::last_placements; }

constexpr Skill skill_of(Theme theme, int in_hand) {
    switch (theme) {
    case Theme::mill:
    case Theme::defence:
    case Theme::two_moves: return Skill::threats;
    case Theme::fork:
    case Theme::prevention: return Skill::forks;
    case Theme::forcing: return Skill::forcing;
    case Theme::open_mill:
    case Theme::running_mill: return Skill::mills;
    case Theme::which_man: return Skill::which_man;
    case Theme::junction:
    case Theme::blockade:
    case Theme::zugzwang:
    case Theme::sacrifice: return Skill::room;
    case Theme::placing: return placing_skill(in_hand);
    case Theme::flying: return Skill::flying;
    case Theme::trap:
    case Theme::punishment: break;
    }
    return Skill::converting;
}

// An error of position, and not of tactics, belongs to the placing while that lasts.
constexpr Skill skill_of(Cause cause, int in_hand) {
    if (cause == Cause::missed_end || cause == Cause::draw_rule) return Skill::converting;
    const Theme theme = training_for(cause).theme;
    const bool is_about_room =
        cause == Cause::key_point || cause == Cause::cramped_placing || skill_of(theme, in_hand) == Skill::room;
    if (is_about_room) return in_hand > 0 ? placing_skill(in_hand) : Skill::room;
    return theme == Theme::placing && in_hand == 0 ? Skill::forcing : skill_of(theme, in_hand);
}

// Once the men are placed, a win that slips into a draw by no one plain oversight is a want of technique.
constexpr Skill skill_of(Cause cause, int in_hand, Value before, Value after) {
    const Skill skill = skill_of(cause, in_hand);
    const bool is_plain = skill == Skill::which_man || skill == Skill::forks || cause == Cause::unsafe_opening;
    return before == Value::win && after == Value::draw && in_hand == 0 && !is_plain ? Skill::converting : skill;
}

// A theme under which an error is practised, and which belongs to the same skill.
constexpr Theme theme_of(Cause cause, Skill skill, int in_hand) {
    if (const Theme own = training_for(cause).theme; skill_of(own, in_hand) == skill) return own;
    if (skill == Skill::converting) return Theme::punishment;
    return in_hand > 0 ? Theme::placing : skill == Skill::room ? Theme::blockade : Theme::forcing;
}

}  // namespace millwright
