#include "coach/crisis.hpp"

#include "search/search.hpp"

namespace millwright {
namespace {

constexpr int crisis_depth = 5;
constexpr Score costly_gap = 80, hopeless = -2 * one_man;

Moves seemingly_sound(const Game& game, const std::stop_token& stop) {
    Searcher searcher(Searcher::small_table);
    std::vector<std::pair<Score, Move>> scored;
    for (const Move move : legal_moves(game.position()))
        scored.emplace_back(searcher.search(game, {.depth = crisis_depth, .only = {move}, .stop = stop}).score, move);
    const Score best = std::ranges::max(scored).first;
    Moves sound;
    for (const auto& [score, move] : scored)
        if (best > hopeless && (best - score < costly_gap || score > -hopeless)) sound.push_back(move);
    return sound;
}

}  // namespace

Finding<Moves> ways_through_a_crisis(const Game& game, const Judge& judge, const std::stop_token& stop) {
    const std::size_t all = legal_moves(game.position()).size();
    const auto if_few = [&](const Moves& sound) { return 3 * sound.size() <= all ? sound : Moves(); };
    if (all == 0) return Proven<Moves>();
    // In a loss every move keeps the value.
    if (const auto values = judge.move_values(game)) return Proven(if_few(keeping_moves(*values)));
    return Estimated(if_few(seemingly_sound(game, stop)));
}

}  // namespace millwright
