#pragma once

#include <variant>

#include "rules/symmetry.hpp"
#include "training/fields.hpp"
#include "training/keep.hpp"
#include "training/theme_tag.hpp"

namespace millwright {

inline constexpr int puzzle_format = 1;

// For an error from the learner's own game: any move that a review would grade good or better passes.
struct ImproveGoal {
    Move played;
    bool answer_is_proven = false;  // to keep the value
    std::int64_t game = 0;          // its id in the library, if it is known
};
using PuzzleGoal = std::variant<Target, KeepGoal, ImproveGoal>;

struct Puzzle {
    std::string id;
    Position position;
    PuzzleGoal goal;
    Moves answers;  // every first move that reaches the goal
    Moves line;
    Move last_move;
    ThemeTags themes;  // the most telling first
    int rating = 0;    // an estimate, from which levels solve it
    std::string file;
    int format = 1;  // of that file

    bool defends() const;
};

Puzzle transformed(Puzzle puzzle, Symmetry symmetry);

// The same for a puzzle however it is turned, mirrored or coloured, so that regenerating keeps learners' histories.
std::string puzzle_id(const Position& position, const PuzzleGoal& goal);

// A faulty puzzle goes to `faults`, and the rest are returned.
std::vector<Puzzle> read_puzzles(const JsonValue& document, const std::string& file, Faults& faults);
std::string puzzles_to_json(std::span<const Puzzle> puzzles);

}  // namespace millwright
