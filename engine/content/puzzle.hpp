#pragma once

#include <variant>

#include "content/fields.hpp"
#include "content/keep.hpp"
#include "content/theme_tag.hpp"
#include "rules/symmetry.hpp"

namespace millwright {

inline constexpr int puzzle_format = 2;

// For an error from the learner's own game: any move that a review would grade good or better passes.
struct ImproveGoal {
    Move played;
    bool answer_is_proven = false;  // to keep the value
    std::int64_t game = 0;          // its id in the library, if it is known
    std::optional<int> risk;        // how many in a hundred typical players err there
};
// The goals of format 2. The learner plays along the puzzle's line, for as many moves as there are turns.
struct LineGoal {
    enum class Kind { trap, punish, choice };

    Kind kind;
    std::vector<KeepGoal> turns;  // a trap's first has only the traps as answers, and a choice's only its two moves
    Moves better;                 // what the opponent should have played instead of the error
    Moves offered;                // in a choice
};
inline constexpr auto line_goal_names = names_of<LineGoal::Kind>("trap", "punish", "choice");

using PuzzleGoal = std::variant<Target, KeepGoal, ImproveGoal, LineGoal>;

struct Puzzle {
    std::string id;
    Position position;
    PuzzleGoal goal;
    Moves answers;  // every first move that reaches the goal
    Moves line;
    Move last_move;
    ThemeTags themes;  // the most telling first
    int rating = 0;    // an estimate, from how likely people are to solve it
    std::string file;
    int format = 1;  // of that file

    bool defends() const;
    bool is(LineGoal::Kind kind) const;
    // As much of the line as is played on the board.
    std::span<const Move> played() const;
    // Where the opponent errs, in a trap or a punishment.
    Position before_the_error() const;
};

Puzzle transformed(Puzzle puzzle, Symmetry symmetry);

// The same for a puzzle however it is turned, mirrored or coloured, so that regenerating keeps learners' histories.
std::string puzzle_id(const Position& position, const PuzzleGoal& goal);

// A faulty puzzle goes to `faults`, and the rest are returned.
std::vector<Puzzle> read_puzzles(const JsonValue& document, const std::string& file, Faults& faults);
// In the oldest format that holds them.
std::string puzzles_to_json(std::span<const Puzzle> puzzles);

}  // namespace millwright
