#include "path/mastery.hpp"

#include <cmath>
#include <numbers>

namespace millwright {
namespace {

constexpr int fewest_puzzles_for_a_rung = 5, games_for_mastery = 20;
constexpr std::array least_ratings{750, 1150, 1600};  // from the second rung
constexpr double spread_among_skills = 250;           // how far one skill is expected to lie from the rest
constexpr int clear_lag = 40, lag_for_spoilt_games = 150;

// The likeliest strength, by Newton's method.
int rating_shown_by(const std::deque<History::FirstTry>& tries, double overall) {
    constexpr double slope = std::numbers::ln10 / 400, prior_weight = 1 / (spread_among_skills * spread_among_skills);
    constexpr double longest_stride = 200;
    double rating = overall;
    for (int round = 0; round < 12; ++round) {
        double pull = (overall - rating) * prior_weight, weight = prior_weight;
        for (const auto& [difficulty, solved] : tries) {
            const double expected = 1 / (1 + std::exp(slope * (difficulty - rating)));
            pull += slope * ((solved ? 1 : 0) - expected);
            weight += slope * slope * expected * (1 - expected);
        }
        rating += std::clamp(pull / weight, -longest_stride, longest_stride);
    }
    return static_cast<int>(std::lround(rating));
}

}  // namespace

bool Mastery::is_held_back() const { return games >= fewest_games && 3 * games_spoilt >= games; }

MasteryLevel Mastery::level() const {
    if (puzzles < fewest_puzzles_for_a_rung) return is_held_back() ? MasteryLevel::beginning : MasteryLevel::unknown;
    // Each rung also takes five more puzzles to believe.
    const auto reached = std::min<std::ptrdiff_t>(
        std::ranges::upper_bound(least_ratings, rating) - least_ratings.begin(), puzzles / fewest_puzzles_for_a_rung);
    return mastery_level_names.values()[1 + reached - (reached > 0 && is_held_back() ? 1 : 0)];
}

std::vector<Mastery> mastery_of(Profile& profile) {
    const History& history = profile.puzzles.history();
    const std::vector<OwnGame> games = profile.surveys.latest_own_games(games_for_mastery, Help::none);
    std::vector<Mastery> all;
    for (const Skill skill : skill_names.values()) {
        const auto& tries = history.first_tries(skill);
        const auto is_spoilt = [&](const OwnGame& game) {
            return std::ranges::any_of(game.survey.slips, [&](const Slip& slip) { return slip.skill() == skill; });
        };
        all.push_back({.skill = skill,
                       .puzzles = static_cast<int>(tries.size()),
                       .solved = static_cast<int>(std::ranges::count(tries, true, &History::FirstTry::solved)),
                       .rating = rating_shown_by(tries, history.rating().value),
                       .games = static_cast<int>(games.size()),
                       .games_spoilt = static_cast<int>(std::ranges::count_if(games, is_spoilt))});
    }
    return all;
}

std::optional<Mastery> grown_since(std::span<const Mastery> before, Profile& profile) {
    for (const Mastery& now : mastery_of(profile))
        if (now.level() > std::max(MasteryLevel::beginning, before[static_cast<std::size_t>(now.skill)].level()))
            return now;
    return std::nullopt;
}

std::optional<Mastery> weakest_skill(Profile& profile) {
    const History& history = profile.puzzles.history();
    std::optional<Mastery> weakest;
    int widest = clear_lag;
    for (const Mastery& each : mastery_of(profile)) {
        if (each.puzzles < 3 || each.solved == each.puzzles) continue;
        const int lag = history.shown_rating() - each.rating + (each.is_held_back() ? lag_for_spoilt_games : 0);
        if (lag <= widest) continue;
        weakest = each;
        widest = lag;
    }
    return weakest;
}

}  // namespace millwright
