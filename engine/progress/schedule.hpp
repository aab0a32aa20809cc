// Chooses the next puzzle.
#pragma once

#include <set>

#include "content/puzzle.hpp"
#include "progress/history.hpp"
#include "progress/plan_item.hpp"
#include "support/random.hpp"

namespace millwright {

inline constexpr int daily_puzzles = 10;

// One stretch of solving.
struct Workout {
    Mode mode = Mode::rated;
    std::optional<Topic> topic;
    int run = 0;  // solved so far
    Variety variety;
    std::set<std::string> passed;  // shown already, so not again
    // A drill for one habit is as long as a day's set, and these own errors take turns with the topic's puzzles.
    // An assignment has only these.
    std::optional<std::vector<Puzzle>> drill;
    Challenge challenge = Challenge::fitting;
    bool is_a_childs = false;
    std::optional<int> length;                   // if it is no part of today's session, and ends all the same
    std::optional<PlanItem::Kind> part_of_plan;  // as a part of today's session, which says how long it is
};

struct Stock {
    std::span<const Puzzle> collection;
    std::span<const Puzzle> own;  // from the learner's games
};

// Failed, or an error from a game, and not solved since.
bool is_unmended(const Puzzle& puzzle, const History& history);
// Failed puzzles whose day has come, the longest overdue first, and errors from games that are yet to be tried, the
// most avoidable first.
std::vector<const Puzzle*> due_puzzles(std::span<const Puzzle> puzzles, const History& history, int day);
// Nothing when the workout is at its end. A puzzle that was seen before comes turned or mirrored.
std::optional<Puzzle> next_puzzle(const Workout& workout, const Stock& stock, const History& history, int day,
                                  Random& random);

}  // namespace millwright
