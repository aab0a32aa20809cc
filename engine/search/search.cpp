#include "search/search.hpp"

#include <thread>

#include "search/tree.hpp"
#include "support/interface_thread.hpp"
#include "support/random.hpp"

namespace millwright {
namespace {

using Clock = std::chrono::steady_clock;

struct RootMove {
    Move move;
    Score bonus = 0;
};

std::vector<RootMove> root_moves(const Game& game, const Limits& limits) {
    const Position& position = game.position();
    // Mirror images are equal unless some are barred, wanted for variety, or may repeat an earlier position.
    const bool distinct_only = limits.only.empty() && limits.variety == 0 && position.placements_left() > 0;
    Random random(limits.seed);
    std::vector<RootMove> moves;
    for (const Move move : limits.only.empty() ? legal_moves(position) : limits.only)
        if (!distinct_only || is_first_of_its_kind(position, move))
            moves.push_back({move, random.below(limits.variety)});
    return moves;
}

std::vector<std::uint64_t> repeatable_past(const Game& game) {
    std::vector<std::uint64_t> keys;
    const int plies = std::min(game.plies(), game.position().quiet_plies());
    for (const Position& earlier : std::span(game.positions()).last(plies + 1).first(plies))
        if (earlier.placements_left() == 0) keys.push_back(earlier.key());
    return keys;
}

// Iterative deepening on one thread.
class Deepening {
public:
    Deepening(TranspositionTable& table, const Game& game, const Limits& limits)
        : table_(table),
          limits_(limits),
          root_(game.position()),
          moves_(root_moves(game, limits)),
          tree_(table, game, [this] { return is_over(); }) {}

    SearchResult run(int first_depth) {
        if (moves_.empty()) return {.score = -won};
        for (int depth = first_depth; depth <= std::min(limits_.depth, max_depth); ++depth) {
            search_root(depth);
            result_.nodes = tree_.nodes();
            result_.time = std::chrono::duration_cast<Milliseconds>(Clock::now() - started_);
            if (tree_.stopped()) break;
            result_.depth = depth;
            if (limits_.on_depth) limits_.on_depth(result_);
            // Reductions may hide a quicker end, so a forced one is looked at from well beyond its length.
            if (is_forced(result_.score) && 2 * (won - std::abs(result_.score)) <= depth) break;
        }
        return result_;
    }

private:
    bool is_over() const {
        return result_.depth > 0 &&
               (limits_.stop.stop_requested() || (limits_.nodes && tree_.nodes() >= *limits_.nodes) ||
                (limits_.time && Clock::now() - started_ >= *limits_.time));
    }

    void search_root(int depth) {
        Score alpha = -infinite;
        for (auto entry = moves_.begin(); entry != moves_.end(); ++entry) {
            const Position next = after(root_, entry->move);
            const Score needed = is_forced(alpha) ? alpha : alpha - entry->bonus;
            const int tried = static_cast<int>(entry - moves_.begin());
            const auto beats = [&](int less) {
                return -tree_.search(next, -needed - 1, -needed, depth - 1 - less, 1) > needed;
            };
            const int less = std::max(0, Tree::reduction(depth, 0, tried) - 1);
            const bool promising = tried == 0 || ((less == 0 || beats(less)) && beats(0));
            const Score score = promising ? -tree_.search(next, -infinite, -needed, depth - 1, 1) : needed;
            if (tree_.stopped()) return;
            if (score <= needed) continue;
            alpha = is_forced(score) ? score : score + entry->bonus;
            result_.score = score;
            result_.line = line_from(entry->move, depth);
            std::rotate(moves_.begin(), entry, entry + 1);
        }
    }

    Moves line_from(Move first, int depth) {
        Moves line{first};
        for (Position position = after(root_, first); std::ssize(line) < depth;) {
            Move move = table_.find(position.key()).move;
            // The search stops short of a last, winning capture.
            any_move(position, [&](Move last) {
                return last.captures() && position.their_total() == 3 && (move = last).exists();
            });
            if (!is_legal(position, move)) break;
            line.push_back(move);
            position = after(position, move);
        }
        return line;
    }

    TranspositionTable& table_;
    const Limits& limits_;
    Position root_;
    std::vector<RootMove> moves_;
    Clock::time_point started_ = Clock::now();
    SearchResult result_;
    Tree tree_;
};

}  // namespace

// Further threads search the same root, some a ply ahead, and help only through the table that they share.
SearchResult Searcher::search(const Game& game, const Limits& limits) {
    note_slow_work("a search");
    // A score holds only for the past that it was found with: a line that won then may be a repetition now.
    std::vector<std::uint64_t> past = repeatable_past(game);
    if (past_ && *past_ != past) table_.clear_scores();
    past_ = std::move(past);
    Deepening own(table_, game, limits);
    std::atomic<std::uint64_t> helped = 0;
    std::vector<std::jthread> helpers;
    for (int number = 1; number < limits.threads; ++number)
        helpers.emplace_back([&, number](const std::stop_token& stop) {
            const Limits theirs{
                .only = limits.only, .variety = 3, .seed = static_cast<std::uint64_t>(number), .stop = stop};
            helped += Deepening(table_, game, theirs).run(1 + number % 2).nodes;
        });
    SearchResult result = own.run(1);
    for (std::jthread& helper : helpers) helper.request_stop();
    helpers.clear();
    result.nodes += helped;
    return result;
}

}  // namespace millwright
