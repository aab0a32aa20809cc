#include "coach/candidates.hpp"

#include "coach/review.hpp"

namespace millwright {

std::vector<Candidate> weigh_moves(const Game& game, int depth, const Tables& tables, const std::stop_token& stop) {
    constexpr std::uint64_t all_nodes = 20'000'000;
    const Moves moves = legal_moves(game.position());
    const auto values = tables.move_values(game.position());
    Searcher searcher;
    std::vector<Candidate> candidates;
    for (const Move move : moves) {
        if (stop.stop_requested()) break;
        const SearchResult result =
            searcher.search(game, {.depth = depth, .nodes = all_nodes / moves.size(), .only = {move}, .stop = stop});
        const Finding<Value> value =
            values ? Finding<Value>(Proven(std::ranges::find(*values, move, &MoveValue::move)->value))
                   : Estimated(likely_value(result.score));
        candidates.push_back({move, value, tables.distance(after(game.position(), move)), result.score, result.line});
    }
    std::ranges::stable_sort(candidates, std::greater(),
                             [](const Candidate& each) { return std::pair(value_of(each.value), each.score); });
    return candidates;
}

}  // namespace millwright
