// Plays out both an error and a better move, so that the two lines can be compared.
#pragma once

#include "coach/payoff.hpp"
#include "coach/plan.hpp"

namespace millwright {

struct MovePair {
    Game game;
    Move move, better;
    bool missed_win = false;  // the better move wins, and the move draws
    Move reply;               // the punishment, if that is settled already

    const Position& position() const { return game.position(); }
};

struct Comparison {
    MovePair pair;
    Game played, better;
    std::optional<Payoff> payoff;  // the opponent's after the move, or else the mover's after the better one
    std::optional<Plan> plan;
    bool is_missed = false;           // it is the latter
    bool either_way = false;          // the opponent's first capture follows the better move too
    bool is_capture_near = false;     // so that a learner would wonder about it
    Point shared_fork = Point::none;  // where a fork wins that man
    bool is_lost = false;             // the judge finds that the move loses, and the better one does not
    bool better_wins = false;         // and the move does not
    bool value_stands = false;        // it finds that both have the same value

    Side side() const { return pair.position().to_move(); }
    Side other() const { return opponent(side()); }
    Move reply() const { return played.plies() > 1 ? played.moves()[1] : Move(); }
    bool is_twin() const { return pair.move.without_capture() == pair.better.without_capture(); }
    // The error closes a mill, and after the better move one can be closed next, whatever the opponent does.
    bool can_wait() const;
    // The one that the opponent closes at the end, if that is near enough to be more than one mill of many.
    PointSet enemy_mill() const { return plan && !is_missed && played.plies() <= in_sight ? plan->mill : PointSet(); }
};

Comparison compare_lines(const MovePair& pair, const Judge& judge, const std::stop_token& stop);

}  // namespace millwright
