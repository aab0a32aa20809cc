// Finding moves against a defence: the part that lessons and puzzles share.
#pragma once

#include "activity/activity.hpp"
#include "activity/goal_checker.hpp"
#include "activity/hint_ladder.hpp"

namespace millwright {

// Why the sound move that led here is no trap.
std::string no_trap_text(const Position& position);

class Exercise {
public:
    enum class State { asking, judging, replying, wrong, solved };

    Exercise(const Services& services, Game start, GoalChecker checker);

    State state() const { return state_; }
    bool is_answering() const { return state_ == State::judging || state_ == State::replying; }
    const Game& game() const { return game_; }
    // The moves since the start, a wrong try included.
    Moves line() const;
    // The learner's moves that have been answered.
    int made() const { return (game_.plies() - start_plies_) / 2; }
    const Judgement& judgement() const { return judgement_; }
    // A right move for the position being asked, once it is worked out.
    Move answer() const { return answer_; }
    BoardView board() const;
    // Of a try that has failed outright, beside a move that would not have.
    std::optional<Variation> why_not() const;

    // For the move that is asked. It stays through a wrong try, and starts again with the next move.
    const HintLadder& ladder() const { return ladder_; }
    bool can_hint() const { return state_ == State::asking && !ladder_.is_at_the_top(); }
    void give_hint(bool is_for_a_child = false) { ladder_.climb(is_for_a_child); }
    void withdraw_hints() { ladder_ = {}; }
    std::vector<std::string> hints(const Presentation& presentation = {}) const;

    void play(Move move);
    // Takes back a wrong try.
    void retry();
    void restart();
    // Returns true when a judgement has just taken effect.
    bool update();
    bool thinking() const { return judging_.pending() || solving_.pending() || state_ == State::replying; }

private:
    void ask();

    const Services& services_;
    Game game_;
    int start_plies_;
    GoalChecker checker_;
    State state_ = State::asking;
    Judgement judgement_;
    Move answer_;
    HintLadder ladder_;
    Task<Judgement> judging_;
    Task<Move> solving_;
    Timer pause_;
};

}  // namespace millwright
