#include "path/strength.hpp"

#include <cmath>

namespace millwright {
namespace {

constexpr std::array level_ratings{400, 575, 690, 910, 1370, 1770, 1945, 2205, 2250, 2250};
// From Easy up. Nobody is sent to the timed levels on the strength of puzzles.
constexpr std::array least_puzzle_ratings{850, 1000, 1150, 1550, 1850, 2050};
constexpr double level_deviation = 60, lowest_playing_rating = 100;
constexpr int games_remembered = 200, most_helps = 3, losses_to_step_down = 3;

class Staircase {
public:
    explicit Staircase(Level start) : level_(start) {}

    Level level() const { return level_; }
    int wins() const { return static_cast<int>(std::ranges::count(latest_, true)); }
    int games() const { return static_cast<int>(latest_.size()); }

    void add(const LevelGame& game) {
        const bool is_earned = game.result == Value::win && game.helps <= most_helps;
        if (is_earned && game.level > level_) step_to(game.level);
        if (game.level > level_) return;
        losses_in_a_row_ = game.result == Value::loss ? losses_in_a_row_ + 1 : 0;
        if (game.level == level_) latest_.push_back(is_earned);
        if (latest_.size() > 3) latest_.pop_front();
        if (wins() >= 2 && level_ < Level::perfect) step_to(all_levels[static_cast<int>(level_) + 1]);
        if (losses_in_a_row_ >= losses_to_step_down && level_ > Level::beginner)
            step_to(all_levels[static_cast<int>(level_) - 1]);
    }

private:
    void step_to(Level level) { *this = Staircase(level); }

    Level level_;
    std::deque<bool> latest_;
    int losses_in_a_row_ = 0;
};

Staircase climbed_in(std::span<const LevelGame> games, const Start& start) {
    // What came before the games that are remembered led to the level of the first.
    const bool some_are_forgotten = std::ssize(games) == games_remembered && games.front().id > start.last_game;
    Staircase stairs(some_are_forgotten ? games.front().level : start.level);
    for (const LevelGame& game : games)
        if (game.id > start.last_game) stairs.add(game);
    return stairs;
}

Rating earned_in(std::span<const LevelGame> games, Level suited_at_first) {
    Rating rating{.value = static_cast<double>(rating_of(suited_at_first))};
    for (const LevelGame& game : games) {
        const Encounter encounter{{static_cast<double>(rating_of(game.level)), level_deviation},
                                  0.5 * (static_cast<int>(game.result) - static_cast<int>(Value::loss))};
        rating = updated(rating, {&encounter, 1});
        rating.value = std::max(rating.value, lowest_playing_rating);
    }
    return rating;
}

}  // namespace

int rating_of(Level level) { return level_ratings[static_cast<std::size_t>(level)]; }

Level level_for_puzzle_rating(int rating) {
    return all_levels[std::ranges::upper_bound(least_puzzle_ratings, rating) - least_puzzle_ratings.begin()];
}

Level playable_level(Level chosen, const Tables& tables) {
    return chosen == Level::perfect && !tables.complete() ? Level::champion : chosen;
}

std::optional<int> Strength::playing_rating() const {
    return rated_games < fewest_rated_games ? std::nullopt : std::optional(static_cast<int>(std::lround(rating.value)));
}

Strength strength_of(Profile& profile) {
    const Start start = profile.settings.get().start;
    const std::vector<LevelGame> games = profile.games.latest_against_levels(games_remembered);
    // These are remembered apart, so that practice never changes the rating.
    const std::vector<LevelGame> rated = profile.games.latest_rated(games_remembered);
    const Staircase stairs = climbed_in(games, start);
    Strength strength{.level = stairs.level(),
                      .wins_there = stairs.wins(),
                      .games_there = stairs.games(),
                      .games = static_cast<int>(games.size()),
                      .rated_games = static_cast<int>(rated.size())};
    if (rated.empty()) return strength;
    // A first game against Champion, out of curiosity, says little about where to start.
    const Staircase then = climbed_in(profile.games.latest_against_levels(games_remembered, rated.front().id), start);
    strength.rating = earned_in(rated, then.level());
    return strength;
}

}  // namespace millwright
