// One part of a day's session.
#pragma once

#include <string>

#include "support/names.hpp"

namespace millwright {

struct Errand {
    enum class Kind { lesson, repetitions, habit, weakness, puzzles, opening, ending, game };

    Kind kind = Kind::lesson;
    std::string subject;  // a lesson's id, a theme, the ids of lines, the forces of an ending, or a level
    int amount = 1;       // of puzzles or lines
    // The evidence, as it stood when the plan was made: a habit, a skill or a failed test, and so many out of so many.
    std::string about;
    int number = 0, out_of = 0;
    int done = 0;

    bool is_done() const { return done >= amount; }
    bool operator==(const Errand&) const = default;
};
inline constexpr auto errand_names =
    names_of<Errand::Kind>("lesson", "repetitions", "habit", "weakness", "puzzles", "opening", "ending", "game");

}  // namespace millwright
