#include "solver/placing.hpp"

#include <utility>

#include "solver/counting.hpp"
#include "solver/packing.hpp"
#include "solver/parts.hpp"

namespace millwright::solver {
namespace {

// As much of a plane of wins as inner's captures can lead to, which is little: inner has just closed a mill.
struct PackedPlane {
    std::vector<Bytes> sets;
    std::vector<std::int8_t> largest;
};

// Sets the bit of every index that has so many more bits than `at`, all below bit `bits`.
void add_size(Word* bitmap, int bits, int size, Index at = 0) {
    if (size == 0) return set_bit(bitmap, at);
    for (int bit = 0; bit < bits; ++bit) add_size(bitmap, bit, size - 1, at | 1U << bit);
}

// Goes through outer's totals, board and hand together, from three upward. With one total, each step back takes a man
// off the board into the hand. Inner's captures lead to the total before, whose wins wait packed.
class Unplacing {
public:
    Unplacing(Crew& crew, const PlaneMemory& memory, int most_men, const PlacingStorage& storage)
        : crew_(crew), memory_(memory), most_men_(most_men), storage_(storage) {}

    Tallies solve(Side winner) {
        // Black places last, so its wins start from White's losses in the moving phase.
        const int first = winner == Side::white ? 1 : 0;
        double all_work = 0, done = 0;
        for (int total = 3; total <= most_men_; ++total)
            for (int men = 0; men <= total; ++men) all_work += work_of(men);
        for (int total = 3; total <= most_men_; ++total) {
            Plane plane = moving_wins(total);
            for (int men = total, left = first; men >= 0 && left <= 2 * most_men_; --men, left += 2) {
                turn_into_losses(plane,
                                 total == 3 || men == 0 ? Plane()
                                 : men == total         ? moving_wins(men - 1)
                                                        : opened(men - 1),
                                 left);
                if (men > 0 && left < 2 * most_men_) plane = wins_before(plane, left + 1, total < most_men_);
                crew_.reached((done += work_of(men)) / all_work);
            }
            smaller_total_ = std::exchange(this_total_, {});
        }
        return tallies_;
    }

private:
    static double work_of(int men) { return static_cast<double>(canonical_sets(men).size() * bitmap_words(men)); }
    Sizes on_board(int in_hand) const { return {std::max(0, 3 - in_hand), most_men_ - in_hand}; }

    Plane moving_wins(int men) const {
        Plane plane = memory_.plane(men);
        storage_.read_moving_wins(plane);
        return plane;
    }

    Plane opened(int men) {
        PackedPlane waiting = std::move(smaller_total_[men]);
        Plane plane = memory_.plane(men);
        plane.largest = std::move(waiting.largest);
        crew_.for_each_set(men, [&](int number, PointSet, Workbench&) {
            unpack(waiting.sets[number], {plane[number], bitmap_words(men)});
        });
        waiting = {};
        return_freed_memory();
        return plane;
    }

    // Inner loses only where some placement leads to a win, which bounds its men.
    static int most_that_lose(const Plane& wins, const Plane& fewer, int number) {
        std::int8_t most = wins.largest[number];
        const PointSet outer = canonical_sets(wins.men)[number];
        for (const Point victim : fewer.empty() || most == men_per_side ? PointSet() : outer)
            most = std::max(most, fewer.largest[Successor(outer, {.from = victim}).number]);
        return most - 1;
    }

    // From the wins after inner's move to the losses before it.
    void turn_into_losses(Plane& plane, const Plane& fewer, int left) {
        const int inner_hand = (left + 1) / 2;
        const Sizes sizes = on_board(inner_hand);
        const Phase phase = left > 0 ? Phase::placing : Phase::sliding;
        Census census(sizes);
        crew_.for_each_set(plane.men, [&](int number, PointSet outer, Workbench& bench) {
            const int most =
                left > 0 ? std::clamp(most_that_lose(plane, fewer, number), sizes.least, sizes.most) : sizes.most;
            bench.take_up(outer, Sizes{sizes.least, most});
            bench.add_capture_escapes(fewer, phase, plane[number]);
            bench.add_quiet_escapes(plane[number], phase);
            keep_sizes(plane[number], bench.found(), bench.shape(), true);
            if (left > 0) plane.largest[number] = census.add(plane[number], outer, most);
            if (inner_hand > 2) return;
            // With two men in all, inner has lost.
            add_size(plane[number], index_bits(plane.men), 2 - inner_hand);
            plane.largest[number] = std::max<std::int8_t>(plane.largest[number], 2);
        });
        if (left == 0) return;
        census.enter(tallies_, left, plane.men, Turn::inner);
        if (is_stored(left)) storage_.keep(left, plane);
    }

    Plane wins_before(const Plane& losses, int left, bool is_needed_again) {
        const Sizes sizes = on_board(left / 2);
        Plane wins = memory_.plane(losses.men - 1);
        std::vector<Bytes> packs(is_needed_again ? wins.largest.size() : 0);
        Census census(sizes);
        crew_.for_each_set(wins.men, [&](int number, PointSet outer, Workbench& bench) {
            thread_local Successors moves;
            moves.clear();
            add_successors(outer, Phase::placing, moves);
            std::erase_if(moves, [&](const Successor& move) { return losses.largest[move.number] < 0; });
            std::ranges::reverse(moves);  // those to the inner ring lead to what is still in cache
            int most = sizes.least;
            for (const Successor& move : moves)
                most = std::max(most, losses.largest[move.number] + int{move.closes_mill});
            most = std::min(most, sizes.most);
            bench.take_up(outer, Sizes{sizes.least, most});
            bench.add_wins(moves, losses, wins[number]);
            keep_sizes(wins[number], bench.found(), bench.shape());
            wins.largest[number] = census.add(wins[number], outer, most);
            if (is_needed_again) packs[number] = packed(bench.with_a_mill(wins[number]));
        });
        census.enter(tallies_, left, wins.men, Turn::outer);
        if (is_stored(left)) storage_.keep(left, wins);
        this_total_[wins.men] = {std::move(packs), wins.largest};
        return wins;
    }

    Crew& crew_;
    const PlaneMemory& memory_;
    int most_men_;
    const PlacingStorage& storage_;
    std::array<PackedPlane, men_per_side + 1> smaller_total_, this_total_;  // wins, by outer's men on the board
    Tallies tallies_;
};

}  // namespace

Tallies solve_placing(Crew& crew, const PlaneMemory& memory, Side winner, int most_men, const PlacingStorage& storage) {
    return Unplacing(crew, memory, most_men, storage).solve(winner);
}

}  // namespace millwright::solver
