#include "opponents/trapping.hpp"

#include "search/search.hpp"

namespace millwright {
namespace {

// A trap counts for more the deeper the search that falls into it.
constexpr std::array<std::pair<int, int>, 5> trap_weights{{{2, 200}, {3, 300}, {4, 400}, {5, 800}, {7, 800}}};
constexpr int losing_share_weight = 300;
constexpr int repetition_cost = 600;

int trap_worth(const Game& next, const Judge& judge, Searcher& searcher, const std::stop_token& stop) {
    if (next.outcome()) return -10 * repetition_cost;
    const MoveValues replies = judge.move_values(next).value_or(MoveValues());
    const Moves holding = keeping_moves(replies);
    int worth = -repetition_cost * (next.repetitions() - 1);
    searcher.forget();
    if (holding.size() == replies.size()) return worth - searcher.search(next, {.depth = 3, .stop = stop}).score / 2;
    SearchResult answer;
    for (const auto& [depth, weight] : trap_weights) {
        answer = searcher.search(next, {.depth = depth, .stop = stop});
        if (!contains(holding, answer.best())) worth += weight;
    }
    // Among equal traps, keep the pressure that makes later ones possible.
    return worth + static_cast<int>(losing_share_weight * (replies.size() - holding.size()) / replies.size()) -
           answer.score / 2;
}

}  // namespace

Move best_trap(const Game& game, const Moves& drawing, const Judge& judge, Random& random,
               const std::stop_token& stop) {
    if (drawing.size() == 1) return drawing.front();
    Searcher searcher(Searcher::small_table);
    return cheapest(drawing,
                    [&](Move move) {
                        return stop.stop_requested()
                                   ? 0
                                   : -trap_worth(game.with(move), judge, searcher, stop) - random.below(20);
                    })
        .front();
}

}  // namespace millwright
