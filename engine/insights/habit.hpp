// The coach's causes, gathered into the few kinds that one piece of training can mend.
#pragma once

#include "insights/survey.hpp"

namespace millwright {

enum class Habit { forks, threats, wrong_man, unsafe_opening, haste, enemy_mills, room, flying, conversion };
inline constexpr auto habit_names = names_of<Habit>("forks", "threats", "wrong-man", "unsafe-opening", "haste",
                                                    "enemy-mills", "room", "flying", "conversion");

// None for passing up a draw by rule, which is like no other error.
std::optional<Habit> habit_of(const Slip& slip);

}  // namespace millwright
