#include "path/strength.hpp"

#include <cmath>

namespace millwright {
namespace {

constexpr std::array level_ratings{400, 575, 690, 910, 1370, 1770, 1945, 2205, 2250, 2250};
// From Easy up. Nobody is sent to the timed levels on the strength of puzzles.
constexpr std::array least_puzzle_ratings{850, 1000, 1150, 1550, 1850, 2050};
constexpr double level_deviation = 60, lowest_playing_rating = 100;
constexpr int most_helps = 3, losses_to_step_down = 3;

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

Strength strength_of(std::span<const LevelGame> games, const Start& start) {
    Strength strength{.games = static_cast<int>(games.size())};
    Staircase stairs(start.level);
    for (const LevelGame& game : games) {
        if (game.id > start.last_game) stairs.add(game);
        if (!game.is_rated) continue;
        const Encounter encounter{{static_cast<double>(rating_of(game.level)), level_deviation},
                                  0.5 * (static_cast<int>(game.result) - static_cast<int>(Value::loss))};
        // A first game against Champion, out of curiosity, says little about where to start.
        if (strength.rated_games++ == 0) strength.rating.value = rating_of(stairs.level());
        strength.rating = updated(strength.rating, {&encounter, 1});
        strength.rating.value = std::max(strength.rating.value, lowest_playing_rating);
    }
    strength.level = stairs.level();
    strength.wins_there = stairs.wins();
    strength.games_there = stairs.games();
    return strength;
}

Strength strength_of(Profile& profile) {
    return strength_of(profile.games.latest_against_levels(), profile.settings.get().start);
}

}  // namespace millwright
