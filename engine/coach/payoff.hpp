// Follows best play until an advantage turns into something that can be seen.
#pragma once

#include <stop_token>

#include "rules/game.hpp"
#include "search/prover.hpp"
#include "solver/tables.hpp"

namespace millwright {

// A line that ends with its side a man up on where it began, or with the game won.
struct Payoff {
    Position start;
    Moves line;
    std::optional<Aim> forced;  // a man, or the game, if that is won as soon against every defence

    Position end() const;
    Side side() const { return opponent(end().to_move()); }
    // That side's moves in the line.
    int moves() const { return static_cast<int>(line.size() + 1) / 2; }
};

struct Continuation {
    Moves line;                    // as far as it was followed
    std::optional<Payoff> payoff;  // only if it is forced, or the tables prove that its side wins
};

struct Pursuit {
    Side gainer;
    int discounted = 0;    // men whose capture is no payoff yet
    int most_plies = 400;  // where the tables prove a win
    int least_plies = 10;  // where nothing pays off
};

// Best play that begins with the moves `first`, leaving the draw rules aside. It is the same every time.
// Among equal moves each side plays as a person would: a man that can be taken is taken.
Continuation follow(const Position& start, const Moves& first, const Pursuit& pursuit, const Tables& tables,
                    const std::stop_token& stop = {});

// The move that such a line makes here. The game must not be lost already.
Move plain_best_move(const Position& position, const Tables& tables, const std::stop_token& stop = {});

// Against every defence, and without losing a man first. False, too, where that takes long to prove.
bool can_force_a_capture(const Position& position, int moves, const std::stop_token& stop = {});

Game game_of(const Position& start, const Moves& line);

}  // namespace millwright
