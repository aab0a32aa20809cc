// Judges one move made towards a target, and finds the defence to it.
#pragma once

#include "coach/review.hpp"
#include "search/prover.hpp"

namespace millwright {

enum class Verdict {
    done,       // the target is reached
    on_course,  // it is still forced in the moves left
    slower,     // forced, but in more moves than asked
    wrong_man,  // the right mill, with the wrong capture
    sound,      // it keeps the value, but is not the move that was asked for
    refuted,
};

struct Judgement {
    Verdict verdict = Verdict::refuted;
    Move reply;  // the most stubborn defence, or the refutation
    Reasons reasons;
    bool restarts = false;               // taking back one move would not help
    bool is_played_out = false;          // the reply is made, and ends the attempt
    std::optional<MoveReview> review;    // if that is how the move was judged
    std::optional<Explanation> in_full;  // of a wrong move, for a learner who asks why: it gives the better one away
};

Judgement judge_attempt(const Position& position, Move move, Target target, const std::stop_token& stop = {});

// The answer that a short search likes best, or none if the target is out of reach.
Move best_answer(const Position& position, Target target, const std::stop_token& stop = {});

// Best answers and most stubborn replies, until the target is reached.
Moves main_line(const Position& position, Target target, const std::stop_token& stop = {});

// The best of `moves` by a short, repeatable search.
Move strongest_of(const Position& position, const Moves& moves, const std::stop_token& stop = {});

// Among replies that are all good enough, the one whose point a learner sees: a capture, else a fork.
Move plainest_of(const Position& position, const Moves& moves, const std::stop_token& stop = {});

// What is wrong with a reviewed move, without giving away the better one.
Judgement refutation_by(const MoveReview& error);

}  // namespace millwright
