// Follows best play until an advantage turns into something that can be seen.
#pragma once

#include <stop_token>

#include "judge/judge.hpp"
#include "rules/game.hpp"
#include "search/prover.hpp"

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
    std::optional<Payoff> payoff;  // only if it is forced, or the judge finds that its side wins
};

struct Pursuit {
    Side gainer;
    int discounted = 0;    // men whose capture is no payoff yet
    int most_plies = 400;  // where the judge finds a win
    int least_plies = 10;  // where nothing pays off
};

// The moves `first`, and then plain best play. It is the same every time.
Continuation pursue(const Game& game, const Moves& first, const Pursuit& pursuit, const Judge& judge,
                    const std::stop_token& stop = {});

// With its plies counted from the line's first move.
Game game_of(const Game& so_far, const Moves& line);
inline Game game_of(const Position& start, const Moves& line) { return game_of(Game(start), line); }

}  // namespace millwright
