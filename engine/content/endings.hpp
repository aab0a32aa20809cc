// Fresh positions of a chosen material, to win or to hold against the tables.
#pragma once

#include <stop_token>

#include "content/keep.hpp"
#include "solver/tally.hpp"
#include "support/random.hpp"

namespace millwright {

// Men on the board, with none in hand. The learner is to move.
struct Forces {
    int mine = 3, theirs = 3;

    Forces reversed() const { return {theirs, mine}; }
    auto operator<=>(const Forces&) const = default;
};
// "7v4"
std::optional<Forces> parse_forces(std::string_view text);

// A squeeze is a win by blockade, with no capture on the way.
enum class EndingGoal { win, hold, squeeze };
inline constexpr auto ending_goal_names = names_of<EndingGoal>("win", "hold", "squeeze");

// By the distance of the win, or in a draw by that of the loss that lies in wait.
enum class Difficulty { easy, medium, hard };
inline constexpr auto difficulty_names = names_of<Difficulty>("easy", "medium", "hard");

struct EndingKind {
    Forces forces;
    EndingGoal goal = EndingGoal::win;
    Difficulty difficulty = Difficulty::easy;
    Rules rules;

    // False where the tallies show that there is no such position.
    bool exists(const solver::Tallies& tallies) const;
    // One grade down. The easiest stays as it is.
    EndingKind easier() const {
        return {forces, goal, difficulty == Difficulty::hard ? Difficulty::medium : Difficulty::easy, rules};
    }
    bool operator==(const EndingKind&) const = default;
};

struct FreshEnding {
    Position position;
    PlayOutGoal goal;
    Difficulty difficulty;  // easier than was asked, where nothing harder turned up

    // The learner's moves: in a win those of the tables' own line, and in a draw those to be lasted.
    int par() const { return goal.moves > 0 ? goal.moves : static_cast<int>(goal.line.size() + 1) / 2; }
};

// Nothing, if a search of a few seconds finds none. The same seed gives the same position.
std::optional<FreshEnding> fresh_ending(const EndingKind& kind, Random random, const Tables& tables,
                                        const std::stop_token& stop = {});

// The side to move cannot close a mill at once.
Position random_ending(Forces forces, Random& random);

// An ending, and the lesson whose summary is the rule to remember.
struct EndingMethod {
    EndingKind kind;  // as the side that the method is for
    std::string_view lesson;
    std::string_view second_lesson{};  // where the hard positions need more than the first teaches

    std::string_view lesson_for(Difficulty difficulty) const {
        return difficulty == Difficulty::hard && !second_lesson.empty() ? second_lesson : lesson;
    }
    // The same men, with the learner against the method.
    std::optional<EndingKind> other_side() const {
        if (kind.goal == EndingGoal::squeeze) return std::nullopt;
        return EndingKind{kind.forces.reversed(), kind.goal == EndingGoal::win ? EndingGoal::hold : EndingGoal::win};
    }
    bool covers(const EndingKind& other) const { return other.forces == kind.forces && other.goal == kind.goal; }
};

// The endings that every player needs, in the order in which to learn them.
inline constexpr auto ending_path = std::to_array<EndingMethod>({
    {{{7, 3}}, "seven-against-three"},
    {{{7, 4}}, "two-mills-first"},
    {{{3, 3}}, "three-against-three"},
    {{{4, 3}, EndingGoal::hold}, "two-independent-pairs"},
    {{{7, 7}, EndingGoal::squeeze}, "no-room"},
    {{{6, 4}}, "six-against-four-formations", "six-against-four-squeeze"},
    {{{5, 4}}, "five-against-four"},
});

}  // namespace millwright
