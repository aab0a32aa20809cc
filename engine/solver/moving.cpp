#include "solver/moving.hpp"

#include <utility>

#include "solver/counting.hpp"

namespace millwright::solver {
namespace {

// Bitmap words for each position at which following positions one by one costs as much as a whole-bitmap step.
// Found by timing the solve.
constexpr std::size_t words_per_listed_loss = 4;
constexpr std::size_t words_per_listed_win = 14;

constexpr std::size_t words_per_cache_line = 8;

// What one round added to one bitmap: a list while that is short, else only the fact.
template <class T>
struct News {
    std::vector<T> list;
    bool many = false;

    bool any() const { return many || !list.empty(); }
    void clear() {
        list.clear();
        many = false;
    }
};

class Retrograde {
public:
    Retrograde(Crew& crew, int men, int most_inner)
        : crew_(crew),
          men_(men),
          most_inner_(most_inner),
          folding_{index_bits(men), 3},
          count_(canonical_sets(men).size()),
          successors_(count_),
          new_wins_(count_),
          new_losses_(count_),
          has_new_losses_(count_),
          stirred_(count_),
          has_new_wins_(count_),
          open_(count_) {}

    MovingLayer solve(Plane fewer) {
        judge_inner_captures(fewer);
        fewer = {};
        layer_.long_wins.resize(count_);
        wins_ = Bitmaps(count_, folding_.words());
        losses_ = Bitmaps(count_, folding_.words());
        lose_with_two_men();
        // Outer's captures lead to one inner man less, so the inner sizes go upward.
        for (; folding_.size <= most_inner_; ++folding_.size) {
            crew_.reached((folding_.size - 2.0) / most_inner_);
            list_first_losses();
            int distance = 1;
            bool any = find_wins(distance);
            replace_smaller_losses();
            for (; any; any = find_wins(++distance)) find_losses();
            layer_.tallies[{0, men_, folding_.size}].longest_win = distance - 1;
            close_size();
        }
        return std::move(layer_);
    }

private:
    // Until an inner size is solved, its place among the layer's wins holds the positions where a capture escapes.
    const Word* escapes_of(int number) const { return layer_.wins[number]; }

    // Inner's captures lead to finished tables, so they are judged once, for all sizes.
    void judge_inner_captures(const Plane& fewer) {
        layer_.wins = Plane(men_);
        stuck_.resize(count_);
        crew_.for_each_set(men_, [&](int number, PointSet outer, Workbench& bench) {
            successors_[number] = successors_of(outer, men_ == 3 ? Phase::flying : Phase::sliding);
            successors_[number].shrink_to_fit();
            bench.take_up(outer, Sizes{3, most_inner_});
            bench.add_capture_escapes(nullptr, fewer, Phase::sliding);
            keep_new(bench.found(), layer_.wins[number], bench.shape());
            bench.add_quiet_escapes(bench.blank(), Phase::sliding);
            keep_new(bench.found(), bench.blank(), bench.shape(), true);
            for_each_bit(bench.found(), bitmap_words(men_), [&](Index at) { stuck_[number].push_back(at); });
        });
    }

    void lose_with_two_men() {
        crew_.for_each_set(men_, [&](int number, PointSet, Workbench&) {
            for (int high = 1; high < folding_.bits; ++high)
                for (int low = 0; low < high; ++low) set_bit(losses_[number], folding_.folded(1U << high | 1U << low));
        });
    }

    // Losses at distance 0: inner is blocked, or has only losing captures.
    void list_first_losses() {
        std::size_t positions = 1;
        for (int i = 1; i <= folding_.size; ++i) positions = positions * (folding_.bits - i + 1) / i;
        crew_.for_each_set(men_, [&](int number, PointSet outer, Workbench&) {
            open_[number] = positions;
            new_losses_[number].clear();
            std::optional<Frame> frame;
            for (const Index at : stuck_[number])
                if (std::popcount(at) == folding_.size)
                    new_losses_[number].list.push_back((frame ? *frame : frame.emplace(outer)).inner(at));
            has_new_losses_[number] = new_losses_[number].any();
        });
    }

    // Only the first round captures, so after it the losses of the size before have served.
    void replace_smaller_losses() {
        crew_.for_each_set(men_, [&](int number, PointSet, Workbench&) {
            std::fill_n(losses_[number], folding_.words(), 0);
            for (const Index at : stuck_[number])
                if (std::popcount(at) == folding_.size) set_bit(losses_[number], folding_.folded(at));
        });
    }

    void close_size() {
        Census wins({folding_.size, folding_.size});
        Census losses({folding_.size, folding_.size});
        crew_.for_each_set(men_, [&](int number, PointSet outer, Workbench&) {
            wins.add(wins_[number], outer, folding_);
            losses.add(losses_[number], outer, folding_);
            unfold(layer_.wins[number], wins_[number], Shape::of(folding_));
            std::fill_n(wins_[number], folding_.words(), 0);
        });
        wins.enter(layer_.tallies, 0, men_, Turn::outer);
        losses.enter(layer_.tallies, 0, men_, Turn::inner);
    }

    // Gathers, without a branch for each, the folded positions from which the move reaches a listed loss.
    void follow_listed_losses(PointSet outer, const Successor& move, const Word* wins,
                              std::vector<Index>& reached) const {
        const Symmetry back = inverse(move.symmetry);
        const Folding folding = folding_;
        const auto& losses = new_losses_[move.number].list;
        std::size_t count = reached.size();
        reached.resize(count + losses.size());
        for (const PointSet there : losses) {
            const PointSet inner = transformed(there, back);
            const Index at = folding.folded(index_of(outer, inner));
            __builtin_prefetch(wins + (at >> 6));
            reached[count] = at;
            count += !inner.has(move.from);
        }
        reached.resize(count);
    }

    // The moves into a set with new losses, and in the first round the captures. Their lists are on the way from
    // memory.
    std::span<const Successor* const> moves_to_news(int number, int distance) const {
        thread_local std::array<const Successor*, std::size_t{3} * point_count> moves;  // flights are the most
        std::size_t count = 0;
        for (const Successor& move : successors_[number]) {
            moves[count] = &move;
            count += move.closes_mill ? distance == 1 : has_new_losses_[move.number];
        }
        const auto found = std::span(moves).first(count);
        for (const Successor* move : found) {
            const auto& list = new_losses_[move->number].list;
            __builtin_prefetch(list.data());
            __builtin_prefetch(list.data() + list.size() / 2);
        }
        return found;
    }

    void find_wins_of(int number, PointSet outer, Workbench& bench, int distance) {
        const auto is_bulk = [&](const Successor* move) { return move->closes_mill || new_losses_[move->number].many; };
        const auto moves = moves_to_news(number, distance);
        Word* const wins = wins_[number];
        News<Index>& news = new_wins_[number];
        const bool is_long = distance > searched_distance(men_, folding_.size);
        const std::size_t most_listed = folding_.words() / words_per_listed_win;

        thread_local std::vector<Index> reached;
        reached.clear();
        for (const Successor* move : moves)
            if (!is_bulk(move)) follow_listed_losses(outer, *move, wins, reached);

        std::size_t fresh = 0;
        if (std::ranges::any_of(moves, is_bulk)) {
            bench.take_up(outer, folding_);
            for (const Successor* move : moves)
                if (is_bulk(move)) bench.add_wins(*move, losses_);
            for (const Index at : reached) set_bit(bench.found(), at);
            fresh = keep_new(bench.found(), wins, bench.shape());
            reached.clear();
            if (fresh > 0 && (is_long || fresh <= most_listed))
                for_each_bit(bench.found(), folding_.words(), [&](Index at) { reached.push_back(at); });
        } else {
            for (const Index at : reached) {
                reached[fresh] = at;
                fresh += !has_bit(wins, at);
                set_bit(wins, at);
            }
            reached.resize(fresh);
        }
        open_[number] -= fresh;
        news.many = fresh > most_listed;
        if (!news.many) news.list = reached;
        if (is_long)
            for (const Index at : reached) layer_.long_wins[number].push_back(long_win(folding_.whole(at), distance));
    }

    bool find_wins(int distance) {
        std::atomic<bool> any = false;
        crew_.for_each_set(men_, [&](int number, PointSet outer, Workbench& bench) {
            if (distance > 1 && !stirred_[number].load(std::memory_order_relaxed)) return;
            stirred_[number].store(false, std::memory_order_relaxed);
            if (open_[number] > 0) find_wins_of(number, outer, bench, distance);
            has_new_wins_[number] = new_wins_[number].any();
            if (has_new_wins_[number] && !any.load(std::memory_order_relaxed)) any = true;
        });
        return any;
    }

    static bool every_slide_loses(const Frame& frame, Folding folding, const Word* wins, Index men) {
        for (Index movers = men; movers != 0; movers &= movers - 1) {
            const int from = std::countr_zero(movers);
            const Index others = men ^ 1U << from;
            for (Index places = frame.neighbours[from] & ~men; places != 0; places &= places - 1)
                if (const int to = std::countr_zero(places);
                    !has_bit(wins, folding.folded(others | 1U << to)) && !frame.completes(to, others))
                    return false;
        }
        return true;
    }

    // Takes back each quiet slide into a new win, and asks whether inner had anything better. The time goes in waiting
    // for memory, so each stage asks for what the next will read.
    void follow_listed_wins(int number, PointSet outer) {
        const Folding folding = folding_;
        Word* const losses = losses_[number];
        const Word* const wins = wins_[number];
        const Word* const escapes = escapes_of(number);
        __builtin_prefetch(new_wins_[number].list.data());
        const Frame frame(outer);
        thread_local std::vector<Index> candidates;
        candidates.clear();
        for (const Index folded : new_wins_[number].list) {
            const Index won = folding.whole(folded);
            for_each_slot(won, [&](int to) {
                const Index others = won ^ 1U << to;
                for_each_slot(frame.completes(to, others) ? 0 : frame.neighbours[to] & ~won, [&](int from) {
                    candidates.push_back(others | 1U << from);
                    __builtin_prefetch(escapes + (candidates.back() >> 6));
                    __builtin_prefetch(wins + (folding.folded(candidates.back()) >> 6));
                });
            });
        }
        if (2 * candidates.size() > folding.words() / words_per_cache_line)
            for (std::size_t word = 0; word < folding.words(); word += words_per_cache_line)
                __builtin_prefetch(wins + word);
        std::erase_if(candidates, [&](Index men) {
            if (has_bit(escapes, men) || !every_slide_loses(frame, folding, wins, men)) return true;
            __builtin_prefetch(losses + (folding.folded(men) >> 6));
            return false;
        });
        for (const Index men : candidates) {
            if (has_bit(losses, folding.folded(men))) continue;
            set_bit(losses, folding.folded(men));
            new_losses_[number].list.push_back(frame.inner(men));
        }
    }

    void redo_losses(int number, PointSet outer, Workbench& bench) {
        bench.take_up(outer, folding_);
        fold(bench.found(), escapes_of(number), bench.shape());
        bench.add_quiet_escapes(wins_[number], Phase::sliding);
        const std::size_t fresh = keep_new(bench.found(), losses_[number], bench.shape(), true);
        News<PointSet>& news = new_losses_[number];
        news.many = fresh > folding_.words() / words_per_listed_loss;
        if (fresh > 0 && !news.many)
            for_each_bit(bench.found(), folding_.words(),
                         [&](Index at) { news.list.push_back(bench.frame().inner(folding_.whole(at))); });
    }

    void find_losses() {
        crew_.for_each_set(men_, [&](int number, PointSet outer, Workbench& bench) {
            if (has_new_losses_[number]) new_losses_[number].clear();
            has_new_losses_[number] = false;
            if (!std::exchange(has_new_wins_[number], false)) return;
            new_wins_[number].many || folding_.size == 3 ? redo_losses(number, outer, bench)
                                                         : follow_listed_wins(number, outer);
            new_wins_[number].clear();
            has_new_losses_[number] = new_losses_[number].any();
            if (!has_new_losses_[number]) return;
            // Every step can be taken back, so a set's successors are also its predecessors.
            for (const Successor& move : successors_[number])
                if (!stirred_[move.number].load(std::memory_order_relaxed))
                    stirred_[move.number].store(true, std::memory_order_relaxed);
        });
    }

    Crew& crew_;
    int men_, most_inner_;
    Folding folding_;  // for the inner size in hand
    std::size_t count_;
    MovingLayer layer_;
    Bitmaps wins_, losses_;  // of that size alone, folded

    // Each by outer set.
    std::vector<std::vector<Successor>> successors_;
    std::vector<std::vector<Index>> stuck_;
    std::vector<News<Index>> new_wins_;  // folded
    std::vector<News<PointSet>> new_losses_;
    std::vector<std::uint8_t> has_new_losses_;  // small enough to stay in cache through the many thin rounds
    std::vector<std::atomic<bool>> stirred_;    // a successor has new losses
    std::vector<std::uint8_t> has_new_wins_;
    std::vector<std::size_t> open_;  // positions of the present size that are not yet won
};

}  // namespace

MovingLayer solve_moving(Crew& crew, int outer_men, int most_inner_men, Plane fewer) {
    return Retrograde(crew, outer_men, most_inner_men).solve(std::move(fewer));
}

}  // namespace millwright::solver
