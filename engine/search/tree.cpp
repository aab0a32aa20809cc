#include "search/tree.hpp"

#include <cmath>
#include <utility>

#include "rules/symmetry.hpp"
#include "search/evaluation.hpp"

namespace millwright {
namespace {

// Tuned on positions from `fit --test-set`, never on the benchmark's.
constexpr Score futility_margin = 120;  // for each ply left
constexpr int futility_depth = 3;
constexpr int reduction_divisor = 220;  // hundredths
constexpr int full_moves = 2;
constexpr int sure_plies = 5;  // nothing is pruned or reduced above this, so no loss in two is ever missed
constexpr int symmetric_placements = 15;

const auto reductions = [] {
    std::array<std::array<std::uint8_t, 32>, max_depth + 1> table{};
    for (int depth = 2; depth <= max_depth; ++depth)
        for (int tried = full_moves; tried < 32; ++tried)
            table[depth][tried] =
                static_cast<std::uint8_t>(std::lround(std::log(depth) * std::log(tried) * 100 / reduction_divisor));
    return table;
}();

// The table counts a forced end from its own position, the search from the root.
Score shifted(Score score, int plies) { return !is_forced(score) ? score : score > 0 ? score + plies : score - plies; }

// is_legal(), for a position that is known not to be lost, and nearly without branches.
[[gnu::always_inline]] inline bool is_playable(const Position& position, Move move) {
    if (!position.empty().has(move.to)) return false;
    const PointSet origins =
        position.rules().flies(position.mine().size()) ? position.mine() : position.mine() & neighbours(move.to);
    if (position.placements_left() > 0 ? !move.places() : !origins.has(move.from)) return false;
    const bool takes = closes_mill(position.mine(), move) && position.would_a_mill_take();
    return takes ? position.capturable().has(move.capture) : !move.captures();
}

}  // namespace

bool is_first_of_its_kind(const Position& position, Move move) {
    return std::ranges::none_of(all_symmetries, [&](Symmetry symmetry) {
        return transformed(position, symmetry) == position && transformed(move, symmetry) < move;
    });
}

struct Tree::Node {
    const Position& position;
    Score alpha, beta;
    int depth, ply;
    Score best = -infinite;
    Move best_move{};
    int tried = 0;
};

Tree::Tree(TranspositionTable& table, const Game& game, std::function<bool()> should_stop)
    : table_(table), should_stop_(std::move(should_stop)), root_index_(game.plies()) {
    for (const Position& position : game.positions()) keys_.push_back(position.key());
    keys_.resize(keys_.size() + max_plies);
}

int Tree::reduction(int depth, int ply, int tried) {
    return std::max(0, std::min<int>({reductions[depth][std::min(tried, 31)], depth - 2, ply + depth - sure_plies}));
}

// A position that has stood before counts as drawn: whoever could improve on it would have done so then.
[[gnu::always_inline]] inline bool Tree::is_draw(const Position& position, int ply) {
    if (position.placements_left() > 0) return position.quiet_plies() >= quiet_ply_limit;
    const int here = root_index_ + ply;
    const std::uint64_t key = keys_[here] = position.key();
    bool repeated = position.quiet_plies() >= quiet_ply_limit;
    for (int earlier = here - 4; earlier >= std::max(0, here - position.quiet_plies()); earlier -= 2)
        repeated |= keys_[earlier] == key;
    return repeated;
}

[[gnu::always_inline]] inline Score Tree::visit(const Position& position, Score alpha, Score beta, int depth, int ply) {
    ++nodes_;
    if (depth > 1) table_.prefetch(position.key());
    if (is_lost(position)) return ply - won;
    if (is_draw(position, ply)) return 0;
    const TermSets sets(position);
    // Whether there is a threat is hard to predict, so it is asked as late as can be.
    const auto can_take = [&] { return sets.threats.of(false).any() && position.would_a_mill_take(); };
    if (position.their_total() == 3 && can_take()) return won - ply - 1;
    const bool may_prune = ply >= sure_plies && beta - alpha == 1 && depth <= futility_depth && !is_forced(beta);
    if (depth <= 0 || may_prune) {
        const Score standing = evaluate(position, sets);
        if (standing - futility_margin * depth >= beta) return standing;
        if (depth <= 0) return can_take() ? follow_mills(position, sets, standing, alpha, beta, ply) : standing;
    }
    return depth == 1 && beta - alpha == 1 ? last_ply(position, sets, alpha, beta, ply)
                                           : expand(position, sets, alpha, beta, depth, ply);
}

MILLWRIGHT_HOT Score Tree::search(const Position& position, Score alpha, Score beta, int depth, int ply) {
    return visit(position, alpha, beta, depth, ply);
}

Score Tree::follow_mills(const Position& position, const TermSets& sets, Score standing, Score alpha, Score beta,
                         int ply) {
    Score best = standing;
    const auto [promising, others] = victims_by_promise(position, sets);
    for_each_step(position, sets.threats.of(false), [&](Move step) {
        if (!closes_mill(position.mine(), step)) return;
        for (const Point victim : promising.any() ? promising : others)
            if (best < beta)
                best = std::max(best, -search(after(position, {step.from, step.to, victim}), -beta,
                                              -std::max(alpha, best), 0, ply + 1));
    });
    return best;
}

// One ply from the horizon, neither the table nor sorting repays its cost: mills, blocks, then the rest as they come.
MILLWRIGHT_HOT Score Tree::last_ply(const Position& position, const TermSets& sets, Score alpha, Score beta, int ply) {
    const PointSet closing = position.would_a_mill_take() ? sets.threats.of(false) : PointSet();
    const PointSet blocking = sets.threats.of(true) - closing;
    const PointSet killing = (position.empty() & killers_[ply].to) - closing - blocking;
    Score best = closing.any() ? follow_mills(position, sets, -infinite, alpha, beta, ply) : -infinite;
    std::array<Move, 64> moves;
    for (const PointSet targets : {blocking | killing, position.empty() - blocking - killing}) {
        if (best >= beta) return best;
        int count = 0;
        for_each_step(position, targets, [&](Move move) { moves[count++] = move; });
        for (const Move move : std::span(moves).first(count)) {
            if (closing.has(move.to) && closes_mill(position.mine(), move)) continue;
            best = std::max(best, -visit(after(position, move), -beta, -alpha, 0, ply + 1));
            if (best < beta) continue;
            killers_[ply] = move;
            break;
        }
    }
    return best;
}

// Returns true when the node needs no more moves.
[[gnu::always_inline]] inline bool Tree::try_move(Node& node, Move move, bool forcing) {
    const Position next = after(node.position, move);
    const Score floor = std::max(node.alpha, node.best);
    const int depth = node.depth - 1;
    const int less = forcing || node.tried < full_moves ? 0 : reduction(node.depth, node.ply, node.tried);
    const Score ceiling = node.tried++ == 0 || depth == 0 ? node.beta : floor + 1;
    Score score = -visit(next, -ceiling, -floor, depth - less, node.ply + 1);
    if (score > floor && less > 0) score = -search(next, -ceiling, -floor, depth, node.ply + 1);
    if (score > floor && score < node.beta && ceiling < node.beta)
        score = -search(next, -node.beta, -floor, depth, node.ply + 1);
    if (score > node.best) node.best = score, node.best_move = move;
    return node.best >= node.beta || stopped_;
}

[[gnu::always_inline]] inline void Tree::queue_moves(MoveQueue& queue, const Node& node, const TermSets& sets,
                                                     Move skip) const {
    const Position& position = node.position;
    const PointSet closing = position.would_a_mill_take() ? sets.threats.of(false) : PointSet();
    const PointSet blocking = sets.threats.of(true);
    const Move killer = killers_[node.ply];
    const auto queue_quiet = [&](Move move) {
        const int rank = move == killer ? MoveQueue::killer_rank : history_.of(position.to_move(), move);
        if (node.depth > 2) table_.prefetch(after(position, move).key());
        if (move != skip) queue.push(move, rank + (blocking.has(move.to) ? MoveQueue::block_rank : 0));
    };
    for_each_step(position, position.empty() - closing, queue_quiet);
    if (closing.empty()) return;
    const auto [promising, others] = victims_by_promise(position, sets);
    for_each_step(position, closing, [&](Move step) {
        if (!closes_mill(position.mine(), step)) return queue_quiet(step);
        for (const Point victim : promising | others)
            if (const Move move{step.from, step.to, victim}; move != skip)
                queue.push(move, MoveQueue::capture_rank + 8 * promising.has(victim) +
                                     (neighbours(victim) & position.empty()).size());
    });
}

MILLWRIGHT_HOT Score Tree::expand(const Position& position, const TermSets& sets, Score alpha, Score beta, int depth,
                                  int ply) {
    if (nodes_ >= next_check_) next_check_ = nodes_ + 1024, stopped_ = should_stop_();
    const auto known = table_.find(position.key());
    if (const Score score = shifted(known.score, -ply);
        known.depth >= depth && beta - alpha == 1 && known.bound != (score >= beta ? Bound::upper : Bound::lower))
        return score;

    Node node{position, alpha, beta, depth, ply};
    const PointSet urgent = sets.threats.of(true);
    const Move favourite = known.move.exists() ? known.move : urgent.empty() ? killers_[ply] : Move();
    Move move = is_playable(position, favourite) ? favourite : Move();
    MoveQueue queue;
    for (bool queued = false;;) {
        if (move.exists()) {
            const bool forcing = move.captures() ? node.tried < 3 : urgent.has(move.to);
            if (try_move(node, move, forcing)) break;
            if (!move.captures()) history_.add(position.to_move(), move, -depth * depth);
        }
        if (!std::exchange(queued, true)) queue_moves(queue, node, sets, move);
        if (queue.empty()) break;
        move = queue.pop();
        if (position.placements_left() >= symmetric_placements && !is_first_of_its_kind(position, move)) move = {};
    }
    if (stopped_) return 0;

    if (node.best >= beta && !node.best_move.captures()) {
        killers_[ply] = node.best_move;
        history_.add(position.to_move(), node.best_move, std::min(8 * depth * depth, 1024));
    }
    const Bound bound = node.best >= beta ? Bound::lower : node.best > alpha ? Bound::exact : Bound::upper;
    table_.store(position.key(),
                 {bound == Bound::upper ? known.move : node.best_move, shifted(node.best, ply), depth, bound});
    return node.best;
}

}  // namespace millwright
