// For each kind of goal: what judges a move, and what finds a right one.
#pragma once

#include <functional>

#include "coach/attempt.hpp"
#include "content/lesson.hpp"

namespace millwright {

// Both run on a worker. `made` counts the learner's moves that already stand.
struct GoalChecker {
    std::function<Judgement(const Game& game, int made, Move move, const std::stop_token&)> assess;
    std::function<Move(const Game& game, int made, const std::stop_token&)> solve;

    static GoalChecker of(Target target, Defence defence);
    // A step that teaches only a rule shows no reply to a wrong move.
    static GoalChecker of(const MoveGoal& goal, bool rule_only, const Judge& judge);
    static GoalChecker of(const KeepGoal& goal, const Judge& judge);
    // One of `turns` for each move that the learner makes along the line, in whichever way the board is turned.
    // A move that is neither an answer nor refuted is sound. Another answer than the line's ends the exercise.
    static GoalChecker along(const Game& line, std::vector<KeepGoal> turns, const Judge& judge);
    static GoalChecker of(const PlayOutGoal& goal, const Judge& judge, Pace pace);
    static GoalChecker of(SmallGame goal, std::uint64_t seed, const Judge& judge);
    // Any move that a review would grade good or better passes.
    static GoalChecker improving(Move better, const Judge& judge);
};

}  // namespace millwright
