// Follows best play until an advantage turns into something that can be seen.
#pragma once

#include <stop_token>

#include "rules/game.hpp"
#include "solver/tables.hpp"

namespace millwright {

enum class Certainty {
    forced,     // against every defence
    best_play,  // both sides play from the tables
    expected,   // by a search
};

inline constexpr auto certainty_names = names_of<Certainty>("forced", "best-play", "expected");

// A line that ends with its side a man up on where it began, or with a blockade.
struct Payoff {
    Position start;
    Moves line;
    Certainty certainty;

    Position end() const;
    Side side() const { return opponent(end().to_move()); }
    // That side's moves in the line.
    int moves() const { return static_cast<int>(line.size() + 1) / 2; }
};

struct Continuation {
    Moves line;  // as far as it was followed
    std::optional<Payoff> payoff;
};

// Best play from the end of the game, beginning with `first` if that exists. The same game always gives the same line.
Continuation follow(const Game& game, Move first, Side gainer, const Tables& tables, const std::stop_token& stop = {});

}  // namespace millwright
