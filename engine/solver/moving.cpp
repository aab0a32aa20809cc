#include "solver/moving.hpp"

#include <utility>

namespace millwright::solver {
namespace {

// Bitmap words for each position at which following positions one by one costs as much as a whole-bitmap step.
// Found by timing the solve.
constexpr std::size_t words_per_listed_loss = 6;
constexpr std::size_t words_per_listed_win = 24;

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
          words_(bitmap_words(men)),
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
        layer_.wins = Plane(men_);
        layer_.long_wins.resize(count_);
        losses_ = Plane(men_);
        // Outer's captures lead to one inner man less, so the inner sizes go upward.
        for (inner_ = 3; inner_ <= most_inner_; ++inner_) {
            crew_.reached((inner_ - 2.0) / most_inner_);
            find_first_losses();
            int distance = 1;
            for (; find_wins(distance); ++distance) find_losses();
            layer_.tallies[{0, men_, inner_}].longest_win = distance - 1;
        }
        count_plane(crew_, layer_.wins, men_, {3, most_inner_}, Turn::outer, 0, layer_.tallies);
        count_plane(crew_, losses_, men_, {3, most_inner_}, Turn::inner, 0, layer_.tallies);
        return std::move(layer_);
    }

private:
    Sizes sizes() const { return {inner_, inner_}; }

    // Inner's captures lead to finished tables, so they are judged once, for all sizes.
    void judge_inner_captures(const Plane& fewer) {
        escapes_ = Plane(men_);
        stuck_.resize(count_);
        crew_.for_each_set(men_, [&](int number, PointSet outer, Workbench& bench) {
            successors_[number] = successors_of(outer, men_ == 3 ? Phase::flying : Phase::sliding);
            bench.take_up(outer, {3, most_inner_});
            bench.add_capture_escapes(nullptr, fewer, Phase::sliding);
            std::copy_n(bench.found(), words_, escapes_[number]);
            bench.add_quiet_escapes(bench.blank(), Phase::sliding);
            keep_new(bench.found(), bench.blank(), bench.shape(), true);
            for_each_bit(bench.found(), words_, [&](Index at) { stuck_[number].push_back(at); });
        });
    }

    // Losses at distance 0: inner is blocked, has only losing captures, or is down to two men.
    void find_first_losses() {
        std::size_t positions = 1;
        for (int i = 1; i <= inner_; ++i) positions = positions * (index_bits(men_) - i + 1) / i;
        crew_.for_each_set(men_, [&](int number, PointSet outer, Workbench&) {
            open_[number] = positions;
            for (int high = 1; inner_ == 3 && high < index_bits(men_); ++high)
                for (int low = 0; low < high; ++low) set_bit(losses_[number], 1U << high | 1U << low);
            new_losses_[number].clear();
            std::optional<Frame> frame;
            for (const Index at : stuck_[number]) {
                if (std::popcount(at) != inner_) continue;
                set_bit(losses_[number], at);
                new_losses_[number].list.push_back((frame ? *frame : frame.emplace(outer)).inner(at));
            }
            has_new_losses_[number] = new_losses_[number].any();
        });
    }

    // Gathers, without a branch for each, the positions from which the move reaches a listed loss.
    void follow_listed_losses(PointSet outer, const Successor& move, std::vector<Index>& reached) const {
        const Symmetry back = inverse(move.symmetry);
        const auto& losses = new_losses_[move.number].list;
        std::size_t count = reached.size();
        reached.resize(count + losses.size());
        for (const PointSet there : losses) {
            const PointSet inner = transformed(there, back);
            reached[count] = index_of(outer, inner);
            count += !inner.has(move.from);
        }
        reached.resize(count);
    }

    void find_wins_of(int number, PointSet outer, Workbench& bench, int distance) {
        const auto is_news = [&](const Successor& move) {
            return move.closes_mill ? distance == 1 : has_new_losses_[move.number] != 0;
        };
        const auto is_bulk = [&](const Successor& move) { return move.closes_mill || new_losses_[move.number].many; };
        const auto& moves = successors_[number];
        Word* const wins = layer_.wins[number];
        News<Index>& news = new_wins_[number];
        const bool is_long = distance > searched_distance(men_, inner_);

        thread_local std::vector<Index> reached;
        reached.clear();
        for (const Successor& move : moves)
            if (is_news(move)) __builtin_prefetch(new_losses_[move.number].list.data());
        for (const Successor& move : moves)
            if (is_news(move) && !is_bulk(move)) follow_listed_losses(outer, move, reached);

        if (std::ranges::any_of(moves, [&](const Successor& move) { return is_news(move) && is_bulk(move); })) {
            bench.take_up(outer, sizes());
            for (const Successor& move : moves)
                if (is_news(move) && is_bulk(move)) bench.add_wins(move, losses_);
            for (const Index at : reached) set_bit(bench.found(), at);
            const std::size_t fresh = keep_new(bench.found(), wins, bench.shape());
            open_[number] -= fresh;
            news.many = fresh > words_ / words_per_listed_win;
            if (fresh > 0 && (is_long || !news.many))
                for_each_bit(bench.found(), words_, [&](Index at) { news.list.push_back(at); });
        } else {
            std::size_t fresh = 0;
            for (const Index at : reached) {
                reached[fresh] = at;
                fresh += !has_bit(wins, at);
                set_bit(wins, at);
            }
            news.list.assign(reached.data(), reached.data() + fresh);
            open_[number] -= news.list.size();
            news.many = news.list.size() > words_ / words_per_listed_win;
        }
        if (is_long)
            for (const Index at : news.list) layer_.long_wins[number].push_back(long_win(at, distance));
        if (news.many) news.list = {};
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

    static bool every_slide_loses(const Frame& frame, const Word* wins, Index men) {
        for (Index movers = men; movers != 0; movers &= movers - 1) {
            const int from = std::countr_zero(movers);
            const Index others = men ^ 1U << from;
            for (Index places = frame.neighbours[from] & ~men; places != 0; places &= places - 1)
                if (const int to = std::countr_zero(places);
                    !has_bit(wins, others | 1U << to) && !frame.completes(to, others))
                    return false;
        }
        return true;
    }

    // Takes back each quiet slide into a new win, and asks whether inner had anything better.
    void follow_listed_wins(int number, PointSet outer) {
        const Frame frame(outer);
        Word* const losses = losses_[number];
        const Word* const wins = layer_.wins[number];
        const Word* const escapes = escapes_[number];
        thread_local std::vector<Index> candidates;
        candidates.clear();
        for (const Index won : new_wins_[number].list)
            for_each_slot(won, [&](int to) {
                const Index others = won ^ 1U << to;
                for_each_slot(frame.completes(to, others) ? 0 : frame.neighbours[to] & ~won, [&](int from) {
                    candidates.push_back(others | 1U << from);
                    for (const Word* bitmap : {escapes, wins}) __builtin_prefetch(bitmap + (candidates.back() >> 6));
                });
            });
        for (const Index men : candidates) {
            if (has_bit(escapes, men) || !every_slide_loses(frame, wins, men) || has_bit(losses, men)) continue;
            set_bit(losses, men);
            new_losses_[number].list.push_back(frame.inner(men));
        }
    }

    void redo_losses(int number, PointSet outer, Workbench& bench) {
        bench.take_up(outer, sizes());
        std::copy_n(escapes_[number], words_, bench.found());
        bench.add_quiet_escapes(layer_.wins[number], Phase::sliding);
        const std::size_t fresh = keep_new(bench.found(), losses_[number], bench.shape(), true);
        News<PointSet>& news = new_losses_[number];
        news.many = fresh > words_ / words_per_listed_loss;
        if (fresh > 0 && !news.many)
            for_each_bit(bench.found(), words_, [&](Index at) { news.list.push_back(bench.frame().inner(at)); });
    }

    void find_losses() {
        crew_.for_each_set(men_, [&](int number, PointSet outer, Workbench& bench) {
            if (has_new_losses_[number]) new_losses_[number].clear();
            has_new_losses_[number] = false;
            if (!std::exchange(has_new_wins_[number], false)) return;
            new_wins_[number].many || inner_ == 3 ? redo_losses(number, outer, bench)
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
    int men_, most_inner_, inner_ = 3;
    std::size_t words_, count_;
    MovingLayer layer_;
    Plane losses_, escapes_;

    // Each by outer set.
    std::vector<std::vector<Successor>> successors_;
    std::vector<std::vector<Index>> stuck_;
    std::vector<News<Index>> new_wins_;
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
