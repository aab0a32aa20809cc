#pragma once

#include "coach/explain.hpp"
#include "search/search.hpp"

namespace millwright {

inline constexpr Milliseconds hint_clock{1000};
inline constexpr int hint_steps = 3;  // a question, where to look, the move

struct Hint {
    Finding<Move> move;  // what is proven is that it keeps the value
    Explanation explanation;
};

namespace clue {

struct Idea {
    std::optional<Motif> motif;  // none for a quiet move
    Side other;
};
struct Man {
    Point point;
};
struct Line {
    PointSet points;
};
struct Answer {
    Move move;
    Side side;
};

}  // namespace clue

using Clue = std::variant<clue::Idea, clue::Man, clue::Line, clue::Answer>;

// The advice; without the tables, the engine at full strength, with a memory of its own. The game must not be over.
Hint find_hint(const Game& game, const Judge& judge, Pace pace, const std::stop_token& stop);

// The reasons for the advised move, or without the tables, for the one that a search chose.
Hint explained_hint(const Game& game, Move move, const Judge& judge, const std::stop_token& stop = {});

// What a hint gives away at each step, from 1. Only the last names the move.
Clue hint_step(const Position& position, Move move, int step);

}  // namespace millwright
