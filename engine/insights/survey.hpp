// What one game contributes to the library's columns and to the insights. It takes far less work than a review.
#pragma once

#include "coach/summary.hpp"

namespace millwright {

// A blunder or a missed win of the learner's.
struct Slip {
    int ply = 0, number = 0;
    Phase phase = Phase::placing;
    Value before = Value::draw, after = Value::loss;
    Cause cause = Cause::lost_ground;
    bool is_visible = false;
    int risk = unknown_risk;
    int in_hand = 0;
    Value later = Value::loss;  // the most that the learner had at any time after it

    // None for passing up a draw by rule, which is like no other error.
    std::optional<Skill> skill() const {
        return cause == Cause::missed_draw ? std::nullopt : std::optional(skill_of(cause, in_hand, before, after));
    }
    // What it gave away, and neither the opponent's errors nor the result brought back.
    int half_points_lost(std::optional<Value> result) const {
        return std::max(0,
                        static_cast<int>(before) - static_cast<int>(std::max({after, later, result.value_or(after)})));
    }
    bool operator==(const Slip&) const = default;
};

struct TurningPoint {
    int number;
    Phase phase;
    Side side;
};

// Each includes those before it.
enum class Thoroughness {
    estimated,  // by the search alone
    verdicts,   // the judge's values, and the causes of the learner's errors
    grades,     // the inaccuracies too, which accuracy counts
};

struct GameSurvey {
    Thoroughness thoroughness = Thoroughness::estimated;
    bool proven = false;
    std::optional<TurningPoint> turning_point;
    std::array<std::optional<int>, 2> accuracy;  // by side, as the review has it; not the opponent's

    // The rest is about the learner, if they played.
    std::array<int, 3> moves{};  // by phase
    std::vector<Slip> slips;
    Value best = Value::loss;  // the most that they ever had
    Share punished;            // of the opponent's errors, those where the next move kept the gain
};

// `reviews` holds what is known already, and gains the rest. Null if it was stopped.
std::optional<GameSurvey> survey_game(const Game& game, std::optional<Side> learner, Thoroughness wanted,
                                      Reviews& reviews, const Judge& judge, const std::stop_token& stop = {});

}  // namespace millwright
