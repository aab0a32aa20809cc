#include "search/glance.hpp"

#include "patterns/patterns.hpp"

namespace millwright {
namespace {

constexpr Score mill_worth = 15;
constexpr Score open_two_worth = 14;

Score impression(const Position& position, Side me) {
    const int sign = position.to_move() == me ? 1 : -1;
    if (position.my_total() < 3) return -sign * won;
    const SideView side_view(position, me);
    return one_man * (position.total(me) - position.total(opponent(me))) + mill_worth * mill_count(side_view.men) +
           open_two_worth * side_view.threats().size();
}

Score after_best_reply(const Position& position, Side me) {
    Score worst = won;
    any_move(position, [&](Move reply) {
        worst = std::min(worst, impression(after(position, reply), me));
        return false;
    });
    return worst;
}

}  // namespace

Move glance(const Position& position, bool sees_reply, Score variety, Random& random) {
    const Side me = position.to_move();
    Move best;
    int best_rank = 0;
    for (const Move move : legal_moves(position)) {
        const Position next = after(position, move);
        const Score at_once = impression(next, me);
        // Even a threat that will be blocked is more tempting than none.
        const Score seen = sees_reply ? after_best_reply(next, me) + at_once / 4 : at_once;
        const int rank = seen * 16 + random.below(variety * 16);
        if (!best.exists() || rank > best_rank) std::tie(best, best_rank) = std::pair(move, rank);
    }
    return best;
}

}  // namespace millwright
