#pragma once

#include "search/search.hpp"
#include "tuning/samples.hpp"

namespace millwright {

struct Speed {
    std::uint64_t nodes = 0;  // the same on every run: a refactoring must leave it alone
    double seconds = 0;
};
// A fixed depth over fixed positions from all three phases, on one thread.
Speed measure_speed();

struct TestScore {
    int solved = 0;
    double longest_overrun_ms = 0;
    Speed speed;
};
// Each position on one thread with an empty table; `at_once` of them side by side.
TestScore run_test_set(std::span<const TestCase> cases, Milliseconds time, int at_once);

// The longest wait for a search to return after it is told to stop.
double measure_stop_ms();

struct PositionTimes {
    std::size_t positions = 0;
    double median_ms = 0, slow_ms = 0, longest_ms = 0;  // slow: the 95th percentile
};
// The value of every legal move, in each position of some games between levels, with the tables opened afresh each
// time.
PositionTimes measure_probes(const solver::TableSet& set);
// The model of people, in each position of some games between partners. Fetching the values is not counted.
PositionTimes measure_predictions(const Tables& tables);

// Each is the worst of five games between levels, with the tables opened afresh for each game.
struct ReviewTimes {
    double verdicts_ms = 0, one_move_ms = 0, review_ms = 0, hint_ms = 0;
};
// For 60 plies: all verdicts, the slowest move to explain while the other cores explain theirs, the whole review, and
// the slowest hint.
ReviewTimes measure_reviews(const solver::TableSet& set);

}  // namespace millwright
