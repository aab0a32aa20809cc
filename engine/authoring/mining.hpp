// Decides whether one position from a game makes a fair puzzle.
#pragma once

#include "content/puzzle.hpp"

namespace millwright {

// With its goal, answers, line and themes; not yet its refutations or its rating.
std::optional<Puzzle> puzzle_at(const Position& position, Move last_move, const Judge& judge);
// The same for one goal of format 2, with its refutations.
std::optional<Puzzle> puzzle_at(const Position& position, Move last_move, LineGoal::Kind kind, const Judge& judge);
// A puzzle that was made earlier, with the themes that it has today. Nothing, if it would no longer be made.
std::optional<Puzzle> if_still_fair(Puzzle puzzle, const Judge& judge);

}  // namespace millwright
