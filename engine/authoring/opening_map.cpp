#include "authoring/opening_map.hpp"

#include "content/book.hpp"
#include "notation/notation.hpp"
#include "openings/choice.hpp"

namespace millwright {
namespace {

constexpr double games_that_the_model_is_worth = 12;
constexpr double least_weight = 0.0009;
// Club players study this opening more deeply than its share would ask.
constexpr std::string_view central_mill = "d2 d6 f4 b4 f2 f6 b2xf6 f6";
constexpr double central_mill_interest = 4;
// A trap teaches more than a sound line that is as rare.
constexpr double error_interest = 3;

std::uint64_t central_mill_key() {
    Game game;
    std::ignore = play_moves(game, central_mill);
    return canonical_key(game.position());
}

// The positions that are one ply further on. `best_way` keeps the weight of the way that each holds.
void spread(const LikelyPosition& from, OpeningHabits& habits, const Judge& judge, OpeningMap& next,
            std::map<std::uint64_t, double>& best_way) {
    const Game& game = from.game;
    // Nobody should be left without an answer after a move or two.
    const bool needs_every_reply = game.plies() == 0 || (game.plies() == 1 && from.share > 0.5);
    for (const auto& [move, chance] : habits.chances(game)) {
        const bool errs = judge.throws_away(game, move);
        if (errs && from.error) continue;
        const std::uint64_t key = canonical_key(after(game.position(), move));
        const double weight =
            std::max(from.weight * chance * (errs ? error_interest : 1), needs_every_reply ? least_weight : 0);
        LikelyPosition& reached = next[key];
        reached.share += from.share * chance;
        reached.weight += weight;
        if (best_way.contains(key) && weight <= best_way[key]) continue;
        best_way[key] = weight;
        reached.game = game.with(move);
        reached.error = errs ? game.plies() : from.error;
    }
}

}  // namespace

OpeningHabits::OpeningHabits(std::span<const Game> games, const PeopleWeights& weights, const Judge& judge)
    : weights_(weights), judge_(judge) {
    for (const Game& game : games)
        for (int ply = 0; ply < std::min(game.plies(), game.start().placements_left()); ++ply)
            ++played_[canonical_key(game.positions()[ply])][canonical_key(game.positions()[ply + 1])];
}

OpeningHabits::Known& OpeningHabits::known(const Game& game) {
    const Position& position = game.position();
    const auto [entry, is_new] = known_.try_emplace(canonical_key(position), position);
    if (!is_new) return entry->second;
    std::map<std::uint64_t, int>& played = played_[entry->first];
    double games = games_that_the_model_is_worth;
    for (const auto& each : played) games += each.second;
    MoveChances chances = Prediction(game, judge_.moves_in_theory(position), weights_).chances();
    chances = without_mirror_images(position, chances);
    for (auto& [move, chance] : chances)
        chance = (played[canonical_key(after(position, move))] + games_that_the_model_is_worth * chance) / games;
    entry->second.chances = without_mirror_images(position, chances);
    return entry->second;
}

MoveChances OpeningHabits::chances(const Game& game) {
    const Known& entry = known(game);
    MoveChances turned = entry.chances;
    for (Chance& each : turned) each.move = transformed(each.move, symmetry_between(entry.position, game.position()));
    return turned;
}

Move OpeningHabits::recommended(const Game& game) {
    Known& entry = known(game);
    if (!entry.recommended)
        entry.recommended = transformed(recommend(game, chances(game), judge_, weights_),
                                        symmetry_between(game.position(), entry.position));
    return transformed(*entry.recommended, symmetry_between(entry.position, game.position()));
}

OpeningMap likely_positions(OpeningHabits& habits, const Judge& judge) {
    OpeningMap layer{{canonical_key(Position()), {.share = 1, .weight = 1}}}, all = layer;
    for (int ply = 1; ply < placing_plies; ++ply) {
        OpeningMap next;
        std::map<std::uint64_t, double> best_way;
        for (const auto& each : layer) spread(each.second, habits, judge, next, best_way);
        if (const auto found = next.find(central_mill_key()); found != next.end())
            found->second.weight *= central_mill_interest;
        std::erase_if(next, [](const auto& each) { return each.second.weight < least_weight; });
        all.insert_range(next);
        layer = std::move(next);
    }
    return all;
}

}  // namespace millwright
