#include "progress/schedule.hpp"

#include <algorithm>
#include <cmath>

#include "coach/review.hpp"
#include "content/puzzle_choice.hpp"

namespace millwright {
namespace {

constexpr int challenge_step = 250;  // rating points
constexpr int seen_penalty = 200, same_idea_penalty = 40, monotony_penalty = 1'000, last_resort_penalty = 10'000,
              jitter = 90;
constexpr int run_start = 450, run_step = 45;
constexpr int turns_and_mirrors = 7;
constexpr int newcomers_puzzles = 20, colour_penalty = 120;

int wanted_difficulty(const Workout& workout, const History& history) {
    if (is_run(workout.mode)) return run_start + run_step * workout.run;
    if (workout.mode == Mode::placement) return history.placement().next_difficulty();
    return history.fitting_difficulty() + challenge_step * (static_cast<int>(workout.challenge) - 1);
}

const Puzzle* nearest(const Workout& workout, std::span<const Puzzle> puzzles, const History& history, Random& random) {
    const int wanted = wanted_difficulty(workout, history);
    const bool is_new = history.attempts() < newcomers_puzzles && wanted < newcomers_rating;
    const bool likes_white = is_new && workout.is_a_childs && workout.mode != Mode::placement;  // as in the small games
    // A guess solves half of the choices, so they say little of a learner.
    const bool takes_choices =
        workout.mode != Mode::placement && (workout.topic || (!is_run(workout.mode) && !history.is_finding_level()));
    const Puzzle* best = nullptr;
    int least = 1'000'000;
    for (const Puzzle& puzzle : puzzles) {
        int cost = std::abs(puzzle.rating - wanted) + random.below(jitter);
        if (cost >= least || workout.passed.contains(puzzle.id)) continue;
        if (workout.topic && !workout.topic->takes_in(puzzle)) continue;
        if (!takes_choices && puzzle.is(LineGoal::Kind::choice)) cost += last_resort_penalty;
        if (is_new) cost += bewilderment(puzzle);
        if (likes_white && puzzle.position.to_move() == Side::black) cost += colour_penalty;
        if (history.card(puzzle.id)) cost += workout.mode == Mode::placement ? last_resort_penalty : seen_penalty;
        cost += same_idea_penalty * workout.variety.times_seen(puzzle.themes);
        if (!workout.topic && !workout.variety.allows(puzzle.themes)) cost += monotony_penalty;
        if (cost >= least) continue;
        best = &puzzle;
        least = cost;
    }
    return best;
}

const Puzzle* first_due(const Workout& workout, std::span<const Puzzle> puzzles, const History& history, int day) {
    for (const Puzzle* puzzle : due_puzzles(puzzles, history, day))
        if (!workout.passed.contains(puzzle->id)) return puzzle;
    return nullptr;
}

const Puzzle* next_in_drill(const Workout& workout, const Stock& stock, const History& history, Random& random) {
    const auto own =
        std::ranges::find_if(*workout.drill, [&](const Puzzle& each) { return !workout.passed.contains(each.id); });
    if (workout.mode == Mode::assignment) return own == workout.drill->end() ? nullptr : &*own;
    if (std::ssize(workout.passed) >= daily_puzzles) return nullptr;
    const Puzzle* fresh = nearest(workout, stock.collection, history, random);
    return own != workout.drill->end() && (!fresh || workout.passed.size() % 2 == 0) ? &*own : fresh;
}

const Puzzle* choose(const Workout& workout, const Stock& stock, const History& history, int day, Random& random) {
    if (workout.drill) return next_in_drill(workout, stock, history, random);
    if (workout.mode == Mode::own) return first_due(workout, stock.own, history, day);
    if (workout.mode == Mode::due) {
        const Puzzle* failed = first_due(workout, stock.collection, history, day);
        const Puzzle* own = first_due(workout, stock.own, history, day);
        return own && (!failed || workout.passed.size() % 2 == 1) ? own : failed;
    }
    const auto number = std::ssize(history.daily_set(day));
    if (workout.mode == Mode::daily && number >= daily_puzzles) return nullptr;
    // Every other one is an old one, if any is due; the learner's own errors take turns with the rest.
    if (workout.mode == Mode::daily && number % 2 == 1) {
        const Puzzle* failed = first_due(workout, stock.collection, history, day);
        const Puzzle* own = first_due(workout, stock.own, history, day);
        if (failed || own) return own && (!failed || number % 4 == 3) ? own : failed;
    }
    return nearest(workout, stock.collection, history, random);
}

}  // namespace

bool is_unmended(const Puzzle& puzzle, const History& history) {
    const History::Card* card = history.card(puzzle.id);
    return card ? card->due && card->passes == 0 : std::holds_alternative<ImproveGoal>(puzzle.goal);
}

std::vector<const Puzzle*> due_puzzles(std::span<const Puzzle> puzzles, const History& history, int day) {
    std::vector<std::tuple<int, int, const Puzzle*>> due;
    for (const Puzzle& puzzle : puzzles) {
        const History::Card* card = history.card(puzzle.id);
        const auto* own = std::get_if<ImproveGoal>(&puzzle.goal);
        if (card ? card->is_due(day) : own != nullptr)
            due.emplace_back(card ? *card->due : day, own ? own->risk.value_or(unknown_risk) : 0, &puzzle);
    }
    std::ranges::sort(due);
    std::vector<const Puzzle*> in_order;
    for (const auto& each : due) in_order.push_back(std::get<const Puzzle*>(each));
    return in_order;
}

std::optional<Puzzle> next_puzzle(const Workout& workout, const Stock& stock, const History& history, int day,
                                  Random& random) {
    const Puzzle* puzzle = choose(workout, stock, history, day, random);
    if (!puzzle) return std::nullopt;
    const History::Card* card = history.card(puzzle->id);
    if (!card || workout.mode == Mode::assignment) return *puzzle;
    return transformed(*puzzle, all_symmetries[1 + (card->tries - 1 + puzzle->position.key()) % turns_and_mirrors]);
}

}  // namespace millwright
