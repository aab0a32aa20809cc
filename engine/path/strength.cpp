#include "path/strength.hpp"

#include <cmath>

namespace millwright {
namespace {

constexpr double opponent_deviation = 60, lowest_playing_rating = 100;
constexpr int games_remembered = 200, most_helps = 3, losses_to_step_down = 3;

class Staircase {
public:
    Staircase(Opponent start, Ladder ladder) : ladder_(ladder), rung_(rung_of(start, ladder)) {}

    Opponent against() const { return opponent_on(rung_, ladder_); }
    int wins() const { return static_cast<int>(std::ranges::count(latest_, true)); }
    int games() const { return static_cast<int>(latest_.size()); }

    void add(const ComputerGame& game) {
        const bool is_earned = game.result == Value::win && game.helps <= most_helps;
        const int rung = rung_of(game.against, ladder_);
        if (is_earned && rung > rung_) step_to(rung);
        if (rung > rung_) return;
        losses_in_a_row_ = game.result == Value::loss ? losses_in_a_row_ + 1 : 0;
        if (rung == rung_) latest_.push_back(is_earned);
        if (latest_.size() > 3) latest_.pop_front();
        if (wins() >= 2) step_to(rung_ + 1);
        if (losses_in_a_row_ >= losses_to_step_down) step_to(rung_ - 1);
    }

private:
    void step_to(int rung) {
        if (const Opponent next = opponent_on(rung, ladder_); next != against()) *this = Staircase(next, ladder_);
    }

    Ladder ladder_;
    int rung_;
    std::deque<bool> latest_;
    int losses_in_a_row_ = 0;
};

Staircase climbed_in(std::span<const ComputerGame> games, const Start& start, Ladder ladder) {
    // What came before the games that are remembered led to the opponent of the first.
    const bool some_are_forgotten = std::ssize(games) == games_remembered && games.front().id > start.last_game;
    Staircase stairs(some_are_forgotten ? games.front().against : start.against, ladder);
    for (const ComputerGame& game : games)
        if (game.id > start.last_game) stairs.add(game);
    return stairs;
}

Rating earned_in(std::span<const ComputerGame> games, Opponent suited_at_first) {
    Rating rating{.value = static_cast<double>(rating_of(suited_at_first))};
    for (const ComputerGame& game : games) {
        const Encounter encounter{{static_cast<double>(rating_of(game.against)), opponent_deviation},
                                  0.5 * (static_cast<int>(game.result) - static_cast<int>(Value::loss))};
        rating = updated(rating, {&encounter, 1});
        rating.value = std::max(rating.value, lowest_playing_rating);
    }
    return rating;
}

}  // namespace

std::optional<int> Strength::playing_rating() const {
    return rated_games < fewest_rated_games ? std::nullopt : std::optional(static_cast<int>(std::lround(rating.value)));
}

Strength strength_of(Profile& profile) {
    const Start start = profile.settings.get().start;
    const std::vector<ComputerGame> games = profile.games.latest_against_the_computer(games_remembered);
    // These are remembered apart, so that practice never changes the rating.
    const std::vector<ComputerGame> rated = profile.games.latest_rated(games_remembered);
    const Staircase stairs = climbed_in(games, start, Ladder::partners);
    Strength strength{.against = stairs.against(),
                      .level = std::get<Level>(climbed_in(games, start, Ladder::levels).against()),
                      .wins_there = stairs.wins(),
                      .games_there = stairs.games(),
                      .games = static_cast<int>(games.size()),
                      .rated_games = static_cast<int>(rated.size())};
    if (rated.empty()) return strength;
    // A first game against Champion, out of curiosity, says little about where to start.
    const Staircase then = climbed_in(profile.games.latest_against_the_computer(games_remembered, rated.front().id),
                                      start, ladder_of(rated.front().against));
    strength.rating = earned_in(rated, then.against());
    return strength;
}

}  // namespace millwright
