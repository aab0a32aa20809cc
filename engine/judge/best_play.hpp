// The one place that chooses best play, and plays it out.
#pragma once

#include <functional>

#include "judge/judge.hpp"

namespace millwright {

// Every style keeps the value. They differ in which of those moves they take.
enum class PlayStyle {
    quickest,   // the quickest win and the longest defence, with hardly a search: the judge's own line
    strongest,  // the same, with a search to choose among equals
    plain,      // as a learner can follow it: a man that can be taken is taken, and a threat is blocked
    advice,     // what hints, reviews and Explore stand behind
};

// The same game always gets the same move, however the board is turned. Where the judge does not know, a search
// chooses alone. None if the game is lost already.
Move choose(const Game& game, PlayStyle style, const Judge& judge, const std::stop_token& stop = {});

// Advice, where the judge has had to ask what the moves are worth. It keeps the value, and a search does the rest.
Move advise_from(const Game& game, const MoveWorths& worths, const Judge& judge, const std::stop_token& stop);

// The game with that play added by both sides, until it is over or has gone far enough, which is asked after each move.
Game play_out(Game game, PlayStyle style, const Judge& judge, const std::stop_token& stop,
              const std::function<bool(const Game&)>& is_far_enough);
// That move, and best play after it, to so many plies in all.
Moves line_after(const Game& game, Move move, int plies, PlayStyle style, const Judge& judge,
                 const std::stop_token& stop = {});

}  // namespace millwright
