#include "search/perfect.hpp"

#include "search/search.hpp"

namespace millwright {
namespace {

// A trap counts for more the deeper the search that falls into it.
constexpr std::array<std::pair<int, int>, 5> trap_weights{{{2, 200}, {3, 300}, {4, 400}, {5, 800}, {7, 800}}};
constexpr int losing_share_weight = 300;
constexpr int repetition_cost = 600;

bool is_drawn(const Game& game) { return game.outcome() && !game.outcome()->winner; }

// The count of quiet plies that the loser can reach from here, the loser being to move.
int quiet_plies_ahead(const Position& lost, const Tables& tables) {
    if (lost.placements_left() == 0) return lost.quiet_plies() + 2 * tables.distance(lost).value_or(0);
    int longest = 0;
    for (const Move move : legal_moves(lost)) {
        const Position won = after(lost, move);
        longest = std::max(longest, won.quiet_plies() + 2 * tables.distance(won).value_or(1) - 1);
    }
    return longest;
}

SoundMoves quickest_wins(const Game& game, const MoveValues& values, const Tables& tables) {
    const Position& position = game.position();
    const Moves winning = keeping_moves(values);
    SoundMoves sound{values};
    sound.best = cheapest(winning, [&](Move move) {
        const Position next = after(position, move);
        if (is_lost(next)) return -2;
        if (position.placements_left() > 2) return 0;
        if (!move.places() && move.captures()) return -1;
        const int plies = quiet_plies_ahead(next, tables) + (walks_into_repetition(game, move) ? 1000 : 0);
        if (plies > quiet_ply_limit) sound.drawn_by_rule.push_back(move);
        return plies;
    });
    if (sound.drawn_by_rule == winning) sound.drawn_by_rule.clear();
    return sound;
}

Moves longest_losses(const Game& game, const Moves& losing, const Tables& tables) {
    return cheapest(losing, [&](Move move) {
        Game next = game;
        next.play(move);
        if (is_drawn(next)) return -1000;
        if (move.captures() && !move.places()) return 0;
        return -tables.distance(next.position()).value_or(0);
    });
}

int trap_worth(const Game& next, const Tables& tables, Searcher& searcher, const std::stop_token& stop) {
    if (is_drawn(next)) return -10 * repetition_cost;
    const MoveValues replies = tables.move_values(next.position()).value_or(MoveValues());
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

bool walks_into_repetition(Game game, Move move) {
    game.play(move);
    return game.repetitions() >= 3 || any_move(game.position(), [&](Move reply) {
               game.play(reply);
               const bool repeats = game.repetitions() >= 3;
               game.undo();
               return repeats;
           });
}

std::optional<SoundMoves> sound_moves(const Game& game, const Tables& tables) {
    const auto values = tables.move_values(game.position());
    if (!values || values->empty()) return std::nullopt;
    const Moves keeping = keeping_moves(*values);
    switch (best_value(*values)) {
    case Value::win: return quickest_wins(game, *values, tables);
    case Value::loss: return SoundMoves{*values, longest_losses(game, keeping, tables)};
    case Value::draw: break;
    }
    return SoundMoves{*values, keeping};
}

Move best_trap(const Game& game, const Moves& drawing, const Tables& tables, Random& random,
               const std::stop_token& stop) {
    if (drawing.size() == 1) return drawing.front();
    Searcher searcher(Searcher::small_table);
    return cheapest(drawing,
                    [&](Move move) {
                        Game next = game;
                        next.play(move);
                        return stop.stop_requested() ? 0 : -trap_worth(next, tables, searcher, stop) - random.below(20);
                    })
        .front();
}

}  // namespace millwright
