// One part of a day's session. Each subject holds the evidence for it, as that stood when the plan was made.
#pragma once

#include <variant>

#include "content/endings.hpp"
#include "content/topic.hpp"
#include "opponents/opponent.hpp"

namespace millwright {
namespace subject {

struct Lesson {
    std::string id;
    std::string failed_test;  // for which it is gone over again
    int stars = 0;            // if it is repeated for a better score
    bool mends_a_habit = false;

    bool operator==(const Lesson&) const = default;
};
struct Repetitions {
    int own = 0, due = 0;

    bool operator==(const Repetitions&) const = default;
};
struct Habit {
    Skill skill;
    int games = 0, out_of = 0;

    bool operator==(const Habit&) const = default;
};
struct Weakness {
    Skill skill;
    int solved = 0, out_of = 0;

    bool operator==(const Weakness&) const = default;
};
struct Puzzles {
    std::optional<ThemeTag> theme;

    bool operator==(const Puzzles&) const = default;
};
struct Opening {
    std::vector<std::string> lines;  // their ids
    int due = 0;

    bool is_new() const { return due == 0; }
    bool operator==(const Opening&) const = default;
};
struct Ending {
    Forces forces;
    EndingGoal goal;
    int unaided = 0, out_of = 0;

    bool operator==(const Ending&) const = default;
};
struct Game {
    Opponent against;
    int wins = 0, out_of = 0;

    bool operator==(const Game&) const = default;
};

}  // namespace subject

struct PlanItem {
    // In the order of the subjects.
    enum class Kind { lesson, repetitions, habit, weakness, puzzles, opening, ending, game };
    using Subject = std::variant<subject::Lesson, subject::Repetitions, subject::Habit, subject::Weakness,
                                 subject::Puzzles, subject::Opening, subject::Ending, subject::Game>;

    Subject subject;
    int amount = 1;  // of puzzles or lines
    int done = 0;

    Kind kind() const { return static_cast<Kind>(subject.index()); }
    // Empty unless it is a lesson.
    std::string_view lesson() const {
        const auto* lesson = std::get_if<subject::Lesson>(&subject);
        return lesson ? lesson->id : std::string_view();
    }
    // Of its puzzles, if they have one.
    std::optional<Topic> topic() const {
        if (const auto* habit = std::get_if<subject::Habit>(&subject)) return habit->skill;
        if (const auto* weakness = std::get_if<subject::Weakness>(&subject)) return weakness->skill;
        const auto* puzzles = std::get_if<subject::Puzzles>(&subject);
        return puzzles ? puzzles->theme : std::nullopt;
    }
    bool is_done() const { return done >= amount; }
    bool operator==(const PlanItem&) const = default;
};
inline constexpr auto plan_item_names =
    names_of<PlanItem::Kind>("lesson", "repetitions", "habit", "weakness", "puzzles", "opening", "ending", "game");

}  // namespace millwright
