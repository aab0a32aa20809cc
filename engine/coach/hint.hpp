#pragma once

#include "coach/reasons.hpp"
#include "search/search.hpp"

namespace millwright {

inline constexpr Milliseconds hint_clock{1000};

struct Hint {
    Move move;
    std::string text;
    Marks marks;
};

// The engine at full strength, with a search memory of its own. The game must not be over.
Hint find_hint(const Game& game, Milliseconds clock, const std::stop_token& stop);

// The first two steps of a hint, which stop short of the move itself.
std::string idea_of(const Position& position, Move move);
Reason where_to_look(Move move);

}  // namespace millwright
