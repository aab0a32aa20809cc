// Finding moves against a defence: the part that lessons and puzzles share.
#pragma once

#include "activity/activity.hpp"
#include "coach/attempt.hpp"

namespace millwright {

// Both run on a worker. `made` counts the learner's moves that already stand.
struct Examiner {
    std::function<Judgement(const Game& game, int made, Move move, const std::stop_token&)> judge;
    std::function<Move(const Game& game, int made, const std::stop_token&)> solve;

    static Examiner of(Target target);
};

class Exercise {
public:
    enum class State { asking, judging, wrong, solved };

    Exercise(const Services& services, Game start, Examiner examiner);

    State state() const { return state_; }
    const Game& game() const { return game_; }
    // The moves since the start, a wrong try included.
    Moves line() const;
    const Judgement& judgement() const { return judgement_; }
    // A right move for the position being asked, once it is worked out.
    Move answer() const { return answer_; }
    BoardView board() const;

    void play(Move move);
    // Takes back a wrong try.
    void retry();
    // Returns true when a judgement has just come in.
    bool update();
    bool thinking() const { return judging_.pending() || solving_.pending(); }

private:
    int made() const { return (game_.plies() - start_plies_) / 2; }
    void ask();

    const Services& services_;
    Game game_;
    int start_plies_;
    Examiner examiner_;
    State state_ = State::asking;
    Judgement judgement_;
    Move answer_;
    Task<Judgement> judging_;
    Task<Move> solving_;
};

}  // namespace millwright
