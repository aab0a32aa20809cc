#include "search/search.hpp"

#include <memory>

#include "search/evaluation.hpp"
#include "support/random.hpp"

namespace millwright {
namespace {

using Clock = std::chrono::steady_clock;

constexpr Score infinite = won + 1000;

// The table counts a forced end from its own position, the search from the root.
Score shifted(Score score, int plies) { return !is_forced(score) ? score : score > 0 ? score + plies : score - plies; }

struct RootMove {
    Move move;
    Score bonus = 0;
};

class Worker {
public:
    Worker(TranspositionTable& table, const Game& game, const Limits& limits)
        : table_(table), limits_(limits), root_(game.position()) {
        for (const Position& position : game.positions()) keys_.push_back(position.key());
        root_index_ = game.plies();
        keys_.resize(keys_.size() + max_plies);
        Random random(limits.seed);
        for (const Move move : limits.only.empty() ? legal_moves(root_) : limits.only)
            root_moves_.push_back({move, random.below(limits.variety)});
    }

    SearchResult run() {
        if (root_moves_.empty()) return {.score = -won};
        for (int depth = 1; depth <= std::min(limits_.depth, max_depth); ++depth) {
            search_root(depth);
            result_.nodes = nodes_;
            result_.time = std::chrono::duration_cast<Milliseconds>(Clock::now() - started_);
            if (stopped_) break;
            result_.depth = depth;
            if (limits_.on_depth) limits_.on_depth(result_);
            if (is_forced(result_.score) && won - std::abs(result_.score) <= depth) break;
        }
        return result_;
    }

private:
    void search_root(int depth) {
        Score alpha = -infinite;
        for (auto entry = root_moves_.begin(); entry != root_moves_.end(); ++entry) {
            const Position next = after(root_, entry->move);
            const Score needed = is_forced(alpha) ? alpha : alpha - entry->bonus;
            Score score = entry == root_moves_.begin() ? infinite : -search(next, -needed - 1, -needed, depth - 1, 1);
            if (score > needed) score = -search(next, -infinite, -needed, depth - 1, 1);
            if (stopped_) return;
            if (score <= needed) continue;
            alpha = is_forced(score) ? score : score + entry->bonus;
            result_.score = score;
            result_.line = line_from(entry->move, depth);
            std::rotate(root_moves_.begin(), entry, entry + 1);
        }
    }

    Moves line_from(Move first, int depth) {
        Moves line{first};
        for (Position position = after(root_, first); std::ssize(line) < depth;) {
            const Move move = table_.find(position.key()).move;
            if (!is_legal(position, move)) break;
            line.push_back(move);
            position = after(position, move);
        }
        return line;
    }

    bool is_draw(const Position& position, int ply) {
        const int here = root_index_ + ply;
        keys_[here] = position.key();
        for (int back = 4; back <= std::min(position.quiet_plies(), here); back += 2)
            if (keys_[here - back] == keys_[here]) return true;
        return position.quiet_plies() >= quiet_ply_limit;
    }

    void count_node() {
        if (++nodes_ % 1024 != 0 || result_.depth == 0) return;
        stopped_ = limits_.stop.stop_requested() || (limits_.nodes && nodes_ >= *limits_.nodes) ||
                   (limits_.time && Clock::now() - started_ >= *limits_.time);
    }

    Score follow_mills(const Position& position, Score alpha, Score beta, int ply) {
        Score best = evaluate(position);
        if (best >= beta || ply >= max_plies - 1) return best;
        any_move_to(position, Camp(position, position.to_move()).threats(), [&](Move move) {
            if (move.captures())
                best = std::max(best, -search(after(position, move), -beta, -std::max(alpha, best), 0, ply + 1));
            return best >= beta;
        });
        return best;
    }

    Score search(const Position& position, Score alpha, Score beta, int depth, int ply) {
        count_node();
        if (is_lost(position)) return ply - won;
        if (is_draw(position, ply)) return 0;
        if (depth <= 0) return follow_mills(position, alpha, beta, ply);

        const auto known = table_.find(position.key());
        if (const Score score = shifted(known.score, -ply);
            known.depth >= depth && beta - alpha == 1 && known.bound != (score >= beta ? Bound::upper : Bound::lower))
            return score;

        Score best = -infinite;
        Move best_move;
        const auto consider = [&](Move move) {
            const Position next = after(position, move);
            const Score floor = std::max(alpha, best);
            const bool scout = best_move.exists() && beta - floor > 1;
            Score score = -search(next, scout ? -floor - 1 : -beta, -floor, depth - 1, ply + 1);
            if (scout && score > floor && score < beta) score = -search(next, -beta, -floor, depth - 1, ply + 1);
            if (score > best) std::tie(best, best_move) = std::pair(score, move);
            return best >= beta || stopped_;
        };
        const auto consider_new = [&](Move move) { return move != known.move && consider(move); };
        const PointSet closing = Camp(position, position.to_move()).threats();
        const PointSet urgent = (Camp(position, opponent(position.to_move())).threats() | killers_[ply]) - closing;
        (void)((is_legal(position, known.move) && consider(known.move)) ||
               any_move_to(position, closing, consider_new) || any_move_to(position, urgent, consider_new) ||
               any_move_to(position, all_points - closing - urgent, consider_new));
        if (stopped_) return 0;

        if (best >= beta && !best_move.captures()) killers_[ply] = best_move.to;
        const Bound bound = best >= beta ? Bound::lower : best > alpha ? Bound::exact : Bound::upper;
        table_.store(position.key(), {best_move, shifted(best, ply), depth, bound});
        return best;
    }

    TranspositionTable& table_;
    const Limits& limits_;
    Position root_;
    std::vector<RootMove> root_moves_;
    std::vector<std::uint64_t> keys_;  // of the game so far, then of the line being searched
    int root_index_ = 0;
    std::array<PointSet, max_plies> killers_{};
    Clock::time_point started_ = Clock::now();
    std::uint64_t nodes_ = 0;
    bool stopped_ = false;
    SearchResult result_;
};

}  // namespace

SearchResult Searcher::search(const Game& game, const Limits& limits) { return Worker(table_, game, limits).run(); }

}  // namespace millwright
