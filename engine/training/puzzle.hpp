#pragma once

#include "training/fields.hpp"

namespace millwright {

inline constexpr int puzzle_format = 1;

struct Puzzle {
    std::string id;
    Position position;
    Target goal;
    Moves answers;  // every first move that reaches the goal
    Moves line;
    Move last_move;
    std::vector<std::string> themes;
    int rating = 0;  // an estimate, from which levels solve it
    std::string file;
};

// The same for a puzzle however it is turned, mirrored or coloured, so that regenerating keeps learners' histories.
std::string puzzle_id(const Position& position, Target goal);

// A pack may bring themes of its own, which are shown as written.
std::string theme_name(const std::string& theme);

// A faulty puzzle goes to `faults`, and the rest are returned.
std::vector<Puzzle> read_puzzles(const JsonValue& document, const std::string& file, Faults& faults);
std::string puzzles_to_json(std::span<const Puzzle> puzzles);

}  // namespace millwright
