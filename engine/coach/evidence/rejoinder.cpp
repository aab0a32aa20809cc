#include "coach/evidence/rejoinder.hpp"

namespace millwright {

std::optional<Rejoinder> rejoinder_to(const MovePair& pair, const Judge& judge) {
    const Game good = pair.game.with(pair.better);
    const Moves twins = those_of(legal_moves(good.position()),
                                 [&](Move move) { return move.without_capture() == pair.reply.without_capture(); });
    if (twins.empty() || good.outcome()) return std::nullopt;
    // It takes the same man if it can, wherever he stands now.
    const Point victim = pair.reply.capture == pair.move.to ? pair.move.from : pair.reply.capture;
    const Move reply = std::ranges::min(twins, {}, [&](Move move) {
        const Position next = after(good.position(), move);
        return std::tuple(move.capture != victim, judge.throws_away(good, move), can_close_a_mill(next));
    });
    const Game here = good.with(reply);
    const Position there = after(after(pair.position(), pair.move), pair.reply);
    const auto values = here.outcome() ? std::nullopt : judge.move_values(here);
    if (!values) return std::nullopt;
    const Moves keeping = keeping_moves(*values);
    std::optional<Rejoinder> best;
    int most = 0;
    const auto offer = [&](Move move, std::optional<Motif> motif, int weight) {
        if (weight <= most) return;
        most = weight;
        best = {reply, move, motif, 3 * keeping.size() <= values->size()};
    };
    for (const Move move : keeping) {
        const auto threats_on = [&](const Position& board) {
            return SideView(after(board, move), board.to_move()).threats();
        };
        if (is_legal(there, move) && threats_on(there).covers(threats_on(here.position()))) continue;
        if (!is_legal(there, move) && !move.captures()) offer(move, std::nullopt, 1);
        for (const Fact& fact : virtues_of(here.position(), move)) {
            const auto does_it_there = [&](Move each) {
                const auto its = fact_about(there, each, fact.motif);
                return its && its->lines == fact.lines && (each.captures() || its->points == fact.points);
            };
            if (fact.traits().force != Force::positional && !any_move(there, does_it_there))
                offer(move, fact.motif, fact.traits().weight);
        }
    }
    return best;
}

}  // namespace millwright
