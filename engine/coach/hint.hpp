#pragma once

#include "coach/reasons.hpp"
#include "search/perfect.hpp"
#include "search/search.hpp"

namespace millwright {

inline constexpr Milliseconds hint_clock{1000};

struct Hint {
    Move move;
    std::string text;
    Marks marks;
    bool proven = false;  // to keep the value
};

// The engine at full strength, with a search memory of its own. The game must not be over.
Hint find_hint(const Game& game, const Tables& tables, Milliseconds clock, const std::stop_token& stop);

// "It is the only move that wins."
Reason proven_reason(const Position& position, const MoveValues& values, const Tables& tables);

// The first two steps of a hint, which stop short of the move itself.
std::string idea_of(const Position& position, Move move);
Reason where_to_look(Move move);

}  // namespace millwright
