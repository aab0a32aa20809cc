#include "opponents/match.hpp"

#include <cmath>
#include <mutex>

#include "support/parallel.hpp"
#include "support/random.hpp"

namespace millwright {

double MatchScore::share() const { return (wins + 0.5 * draws) / games(); }

double MatchScore::margin() const {
    const double variance = (wins + 0.25 * draws) / games() - share() * share();
    return 1.96 * std::sqrt(std::max(0.0, variance) / games());
}

Game play_game(Contestant white, Contestant black, std::uint64_t seed, const MatchRules& rules) {
    const auto player_of = [&](Opponent who) { return Computer(who, seed, *rules.tables); };
    std::array players{white.transform(player_of), black.transform(player_of)};
    Random random(seed);
    Game game(rules.start);
    while (!game.outcome()) {
        auto& player = players[index(game.position().to_move())];
        game.play(player ? player->reply(game, rules.clocks).move : random.pick(legal_moves(game.position())));
    }
    return game;
}

MatchScore play_match(Contestant first, Contestant second, const MatchRules& rules) {
    MatchScore score;
    std::mutex mutex;
    parallel_for(rules.games, rules.threads, [&](int number, int) {
        const bool first_is_white = number % 2 == 0;
        const Game game = play_game(first_is_white ? first : second, first_is_white ? second : first,
                                    Random(rules.seed, number).next(), rules);
        const auto winner = game.outcome()->winner;
        const std::scoped_lock lock(mutex);
        ++(!winner ? score.draws : (winner == Side::white) == first_is_white ? score.wins : score.losses);
    });
    return score;
}

}  // namespace millwright
