#include "solver/moving.hpp"

#include <utility>

#include "solver/counting.hpp"
#include "solver/listed.hpp"

namespace millwright::solver {
namespace {

// Bitmap words for each position at which following positions one by one costs as much as a whole-bitmap step.
// Found by timing the solve.
constexpr std::size_t words_per_listed_loss = 4;
constexpr std::size_t words_per_listed_win = 22;

// The losses that the last round added to one set. If they are many, only those are listed from which a mill could
// take no man.
struct News {
    std::uint32_t first = 0, count : 31 = 0, many : 1 = 0;  // in the list of its batch

    bool any() const { return (count | many) != 0; }
};

struct alignas(128) BatchState {
    Successors successors;
    List stuck;  // of all sizes: inner has no move but captures that lose
    List new_wins, new_losses;
    std::uint64_t has_many_new_wins = 0;  // by set; those are not listed
    bool has_new_losses = false;
};

// A move of outer's that may find new wins for the set that it is made from.
struct Lead {
    int from;
    Successor move;
};

struct SetState {
    std::uint16_t first_successor = 0, successors = 0;
    std::uint32_t wins = 0, losses = 0;  // of the size in hand
};

class Retrograde {
public:
    Retrograde(Crew& crew, const PlaneMemory& memory, int men, int most_inner)
        : crew_(crew),
          rules_(crew.rules()),
          men_(men),
          most_inner_(most_inner),
          layer_{memory.plane(men), std::vector<LongWins>(Batch::count(men))},
          fewer_(men > 3 ? memory.plane(men - 1) : Plane()),
          now_{{index_bits(men), 3}, {}, memory.beside(men)[0], memory.beside(men)[1]},
          batches_(Batch::count(men)),
          sets_(canonical_sets(men).size()),
          news_(sets_.size()),
          stirred_(sets_.size()) {}

    MovingLayer solve() {
        judge_inner_captures();
        lose_with_two_men();
        // Outer's captures lead to one inner man less, so the inner sizes go upward.
        for (int& size = now_.folding.size; size <= most_inner_; ++size) {
            crew_.reached((size - 2.0) / most_inner_);
            open_size();
            int distance = 1;
            for (;; ++distance) {
                const bool any = find_wins(distance);
                find_losses(distance);
                if (!any) break;
            }
            layer_.tallies[{0, men_, size}].longest_win = distance - 1;
            count_size();
        }
        crew_.for_each_set(
            men_, [&](int number, PointSet, Workbench&) { sort_by_parity(layer_.wins[number], index_bits(men_)); });
        return std::move(layer_);
    }

private:
    Shape shape() const { return Shape::of(now_.folding); }
    std::span<const Successor> successors_of(const Batch& batch, int number) const {
        return std::span(batches_[batch.number].successors)
            .subspan(sets_[number].first_successor, sets_[number].successors);
    }

    // Inner's captures lead to finished tables, so they are judged once, for all sizes. Until a size is solved, its
    // place among the layer's wins holds the positions where a capture escapes.
    void judge_inner_captures() {
        crew_.for_each_batch(men_, [&](const Batch& batch, Workbench& bench) {
            BatchState& state = batches_[batch.number];
            for (int number = batch.first; number < batch.end; ++number) {
                const PointSet outer = batch.set(number);
                const std::size_t first = state.successors.size();
                add_successors(outer, rules_.flies(men_) ? Phase::flying : Phase::sliding, state.successors);
                sets_[number] = {static_cast<std::uint16_t>(first),
                                 static_cast<std::uint16_t>(state.successors.size() - first)};

                Word* const escapes = layer_.wins[number];
                bench.take_up(outer, Sizes{3, most_inner_});
                bench.add_capture_escapes(fewer_, Phase::sliding, escapes);
                keep_sizes(escapes, bench.found(), bench.shape());
                sort_by_parity(escapes, index_bits(men_));
                if (rules_.has_flying()) bench.leave_out_three_men();  // they always have a quiet move
                bench.add_quiet_escapes(bench.blank(), Phase::sliding);
                keep_sizes(bench.found(), bench.found(), bench.shape(), true);
                const Frame frame(outer);
                for (const Index at : bits_of(bench.found(), bitmap_words(men_)))
                    state.stuck.emplace_back(number - batch.first, frame.inner(at));
            }
            state.successors.shrink_to_fit();
        });
    }

    void lose_with_two_men() {
        const Folding folding = now_.folding;
        crew_.for_each_set(men_, [&](int number, PointSet, Workbench&) {
            std::fill_n(now_.losses[number], folding.words(), 0);
            for (int high = 1; high < folding.bits; ++high)
                for (int low = 0; low < high; ++low)
                    set_bit(now_.losses[number], folding.folded(1U << high | 1U << low));
        });
    }

    // The first news are the losses at distance 0. For one round, the bitmaps of losses hold the captures that win.
    void open_size() {
        const Folding folding = now_.folding;
        now_.wins = layer_.wins.half(folding.size % 2);
        positions_ = 1;
        for (int i = 1; i <= folding.size; ++i) positions_ = positions_ * (folding.bits - i + 1) / i;
        crew_.for_each_batch(men_, [&](const Batch& batch, Workbench& bench) {
            BatchState& state = batches_[batch.number];
            for (int number = batch.first; number < batch.end; ++number) {
                if (const PointSet outer = batch.set(number); men_in_mills(outer).any()) {
                    bench.take_up(outer, folding);
                    bench.add_captures(now_.losses[number]);
                    std::copy_n(bench.found(), folding.words(), now_.losses[number]);
                }
                sets_[number].wins = sets_[number].losses = 0;
                stirred_[number] = true;
            }
            for (const Listed each : state.stuck)
                if (each.inner().size() == folding.size) state.new_losses.push_back(each);
            announce(batch);
        });
    }

    // Tells each set where its new losses stand in the list, and wakes the sets that lead there.
    void announce(const Batch& batch) {
        BatchState& state = batches_[batch.number];
        std::array<std::uint32_t, Batch::most_sets> ends{};
        for (const Listed each : state.new_losses) ++ends[each.set_in_batch()];
        std::uint32_t first = 0;
        for (int number = batch.first; number < batch.end; ++number) {
            News& news = news_[number];
            news.first = first;
            news.count = std::exchange(ends[number - batch.first], first);
            first += news.count;
            if (!news.any()) continue;
            state.has_new_losses = true;
            if (!news.many) sets_[number].losses += news.count;
            // Every step can be taken back, so a set's successors are also its predecessors.
            for (const Successor& move : successors_of(batch, number))
                if (!stirred_[move.number].load(std::memory_order_relaxed))
                    stirred_[move.number].store(true, std::memory_order_relaxed);
        }
        thread_local List unsorted;
        unsorted = state.new_losses;
        for (const Listed each : unsorted) state.new_losses[ends[each.set_in_batch()]++] = each;
    }

    std::span<const Listed> listed_losses(int number) const {
        return std::span(batches_[Batch::number_with(men_, number)].new_losses)
            .subspan(news_[number].first, news_[number].count);
    }

    // The moves of the stirred sets that lead to new losses, and in the first round their captures. The lists of those
    // losses are on the way from memory.
    std::span<const Lead> leads_of(const Batch& batch, int distance) {
        std::array<int, Batch::most_sets + 1> stirred;
        std::size_t sets = 0, count = 0;
        for (int number = batch.first; number < batch.end; ++number) {
            stirred[sets] = number;
            sets += stirred_[number].load(std::memory_order_relaxed);
        }
        if (sets == 0) return {};
        for (const int number : std::span(stirred).first(sets)) {
            stirred_[number].store(false, std::memory_order_relaxed);
            const std::span<const Successor> moves = successors_of(batch, number);
            for (const std::size_t at : {std::size_t{0}, moves.size() / 2, moves.size()})
                __builtin_prefetch(moves.data() + at);
        }
        thread_local std::vector<Lead> room;
        room.resize(std::max(room.size(), batches_[batch.number].successors.size() + 1));
        Lead* const leads = room.data();
        for (const int number : std::span(stirred).first(sets)) {
            if (sets_[number].wins == positions_) continue;
            for (const Successor& move : successors_of(batch, number)) {
                leads[count] = {number, move};
                count += int{news_[move.number].any()} | (int{move.closes_mill} & int{distance == 1});
            }
        }
        for (const Lead& lead : std::span(leads, count)) __builtin_prefetch(listed_losses(lead.move.number).data());
        return {leads, count};
    }

    // Follows the listed losses, or leaves the move for a whole-bitmap step.
    void follow(const Successor& move, int set_in_batch, int distance, List& reached, Successors& in_bulk) const {
        if (move.closes_mill ? distance == 1 : news_[move.number].many != 0)
            in_bulk.push_back(move);
        else if (!move.closes_mill)
            take_back(move, listed_losses(move.number), set_in_batch, reached);
        if (!move.closes_mill || !rules_.do_mills_always_protect()) return;
        for (const Listed& loss : listed_losses(move.number))
            if (!rules_.can_take_one_of(loss.inner())) take_back(move, {&loss, 1}, set_in_batch, reached);
    }

    // Adds what it finds to the batch's new wins, unless they are many.
    void find_wins_in_bulk(const Batch& batch, int number, Workbench& bench, std::span<const Successor> moves,
                           std::span<const Listed> reached, int distance) {
        const Folding folding = now_.folding;
        const PointSet outer = batch.set(number);
        BatchState& state = batches_[batch.number];
        bench.take_up(outer, folding);
        bench.add_wins(moves, now_.losses, now_.wins[number]);
        Word* const found = bench.found();
        for (const Listed each : reached) set_bit(found, folding.folded(index_of(outer, each.inner())));
        const std::size_t fresh = keep_new(found, now_.wins[number], shape());
        if (fresh == 0) return;
        sets_[number].wins += fresh;
        const bool is_many = fresh > folding.words() / words_per_listed_win || rules_.flies(folding.size);
        state.has_many_new_wins |= std::uint64_t{is_many} << (number - batch.first);
        if (is_many && !is_long(distance)) return;
        const Frame frame(outer);
        for (const Index at : bits_of(found, folding.words())) {
            if (is_long(distance)) add_long_win(batch, number, folding.whole(at), distance);
            if (!is_many) state.new_wins.emplace_back(number - batch.first, frame.inner(folding.whole(at)));
        }
    }

    void find_listed_wins(const Batch& batch, List& reached, int distance) {
        BatchState& state = batches_[batch.number];
        keep_new_wins(batch, now_, reached);
        std::array<std::uint32_t, Batch::most_sets> fresh{};
        for (const Listed each : reached) ++fresh[each.set_in_batch()];
        const std::size_t most_listed =
            rules_.flies(now_.folding.size) ? 0 : now_.folding.words() / words_per_listed_win;
        for (const Listed each : reached) {
            const int number = batch.first + each.set_in_batch();
            ++sets_[number].wins;
            if (is_long(distance)) add_long_win(batch, number, index_of(batch.set(number), each.inner()), distance);
            if (fresh[each.set_in_batch()] <= most_listed)
                state.new_wins.push_back(each);
            else
                state.has_many_new_wins |= std::uint64_t{1} << each.set_in_batch();
        }
    }

    bool is_long(int distance) const { return distance > searched_distance(rules_, men_, now_.folding.size); }
    void add_long_win(const Batch& batch, int number, Index at, int distance) {
        layer_.long_wins[batch.number].push_back(long_win(men_, number - batch.first, at, distance));
    }

    bool find_wins(int distance) {
        if (distance > longest_distance_stored) throw std::logic_error("a distance does not fit its byte");
        std::atomic<bool> any = false;
        crew_.for_each_batch(men_, [&](const Batch& batch, Workbench& bench) {
            thread_local List reached;
            thread_local Successors in_bulk;
            reached.clear();
            for (int number = batch.first; distance == 1 && number < batch.end; ++number)
                move_sizes(now_.escapes[number], now_.wins[number], shape());
            for (std::span<const Lead> leads = leads_of(batch, distance); !leads.empty();) {
                const int number = leads.front().from;
                const std::size_t before = reached.size();
                in_bulk.clear();
                for (; !leads.empty() && leads.front().from == number; leads = leads.subspan(1))
                    follow(leads.front().move, number - batch.first, distance, reached, in_bulk);
                if (in_bulk.empty()) continue;
                find_wins_in_bulk(batch, number, bench, in_bulk, std::span(reached).subspan(before), distance);
                reached.resize(before);
            }
            if (!reached.empty()) find_listed_wins(batch, reached, distance);
            const BatchState& state = batches_[batch.number];
            if ((!state.new_wins.empty() || state.has_many_new_wins != 0) && !any.load(std::memory_order_relaxed))
                any = true;
        });
        return any;
    }

    // Only the first round captures, so after it the losses of the size before have served.
    void replace_smaller_losses(const Batch& batch, int number) {
        std::fill_n(now_.losses[number], now_.folding.words(), 0);
        for (const Listed each : listed_losses(number))
            set_bit(now_.losses[number], now_.folding.folded(index_of(batch.set(number), each.inner())));
    }

    void find_losses_in_bulk(const Batch& batch, int number, int next, Workbench& bench) {
        const Folding folding = now_.folding;
        const PointSet outer = batch.set(number);
        std::array needed{Prefetch(now_.escapes[number], shape()), Prefetch(now_.losses[number], shape()),
                          Prefetch(now_.wins[next], shape())};
        bench.take_up(outer, folding);
        bench.add_quiet_escapes(now_.wins[number], Phase::sliding, needed);
        Word* const found = bench.found();
        const std::size_t fresh = keep_new_outside(found, now_.escapes[number], now_.losses[number], shape());
        const Frame frame(outer);
        List& list = batches_[batch.number].new_losses;
        if (fresh <= folding.words() / words_per_listed_loss) {
            if (fresh > 0)
                for (const Index at : bits_of(found, folding.words()))
                    list.emplace_back(number - batch.first, frame.inner(folding.whole(at)));
            return;
        }
        news_[number].many = 1;
        sets_[number].losses += fresh;
        if (!rules_.do_mills_always_protect()) return;
        for_each_all_in_mills(outer, folding.size, [&](PointSet men) {
            if (men.size() == folding.size && has_bit(found, folding.folded(frame.index(men))))
                list.emplace_back(number - batch.first, men);
        });
    }

    void find_losses(int distance) {
        crew_.for_each_batch(men_, [&](const Batch& batch, Workbench& bench) {
            BatchState& state = batches_[batch.number];
            for (int number = batch.first; distance == 1 && number < batch.end; ++number)
                replace_smaller_losses(batch, number);
            if (std::exchange(state.has_new_losses, false))
                std::fill(&news_[batch.first], &news_[batch.end - 1] + 1, News());
            state.new_losses.clear();
            if (state.new_wins.empty() && state.has_many_new_wins == 0) return;
            for (std::uint64_t& rest = state.has_many_new_wins; rest != 0;) {
                const int number = batch.first + std::countr_zero(rest);
                rest &= rest - 1;
                const int next =
                    rest != 0 ? batch.first + std::countr_zero(rest) : std::min<int>(batch.end, std::ssize(sets_) - 1);
                find_losses_in_bulk(batch, number, next, bench);
            }
            follow_wins(rules_, batch, now_, state.new_wins, state.new_losses);
            state.new_wins.clear();
            announce(batch);
        });
    }

    void count_size() {
        const Folding folding = now_.folding;
        Census wins({folding.size, folding.size}), losses({folding.size, folding.size});
        crew_.for_each_set(men_, [&](int number, PointSet outer, Workbench&) {
            wins.add(now_.wins[number], outer, folding, sets_[number].wins);
            losses.add(now_.losses[number], outer, folding, sets_[number].losses);
        });
        wins.enter(layer_.tallies, 0, men_, Turn::outer);
        losses.enter(layer_.tallies, 0, men_, Turn::inner);
    }

    Crew& crew_;
    Rules rules_;
    int men_, most_inner_;
    MovingLayer layer_;  // meanwhile each of its bitmaps is sorted by parity, and so is two folded ones
    Plane fewer_;
    Standing now_;
    std::size_t positions_ = 0;  // of each set, with the size in hand

    std::vector<BatchState> batches_;
    std::vector<SetState> sets_;
    // These two are small enough to stay in cache through the many thin rounds.
    std::vector<News> news_;
    std::vector<std::atomic<bool>> stirred_;  // a successor has new losses
};

}  // namespace

MovingLayer solve_moving(Crew& crew, const PlaneMemory& memory, int outer_men, int most_inner_men) {
    return Retrograde(crew, memory, outer_men, most_inner_men).solve();
}

}  // namespace millwright::solver
