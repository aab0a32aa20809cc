#include "solver/placing.hpp"

#include <utility>

#include "solver/compression.hpp"
#include "solver/counting.hpp"
#include "solver/parts.hpp"

namespace millwright::solver {
namespace {

// The last plies have the most men on the board, and a whole ply of them would not fit in the memory that the rest of
// the solve needs. So their large planes of wins wait compressed, and only the two in use are open.
constexpr int last_packed_ply = 4, fewest_packed_men = 5;
static_assert(!is_stored(1) && !is_stored(2) && !is_stored(3) && !is_stored(last_packed_ply));

struct Wins {
    Plane plane;
    std::vector<Bytes> packed;  // by outer set, if the plane is not open yet
};

class Unplacing {
public:
    Unplacing(Crew& crew, int most_men, const PlacingStorage& storage)
        : crew_(crew), most_men_(most_men), storage_(storage) {}

    Tallies solve(Side winner) {
        // Black places last, so its wins start from White's losses in the moving phase.
        const int first = winner == Side::white ? 1 : 0;
        double all_work = 0;
        for (int left = first; left <= 2 * most_men_; left += 2)
            for (int men = on_board(left / 2).least; men <= on_board(left / 2).most; ++men) all_work += work_of(men);
        double done = 0;
        for (int left = first; left <= 2 * most_men_; left += 2) {
            // Downward, so that each plane of wins can turn into losses in place once the larger one has used it.
            for (int men = on_board(left / 2).most; men >= on_board(left / 2).least; --men) {
                step_back(left, men, left == first);
                crew_.reached((done += work_of(men)) / all_work);
            }
            wins_ = std::exchange(earlier_wins_, {});
        }
        return tallies_;
    }

private:
    static double work_of(int men) { return static_cast<double>(canonical_sets(men).size() * bitmap_words(men)); }
    Sizes on_board(int in_hand) const { return {std::max(0, 3 - in_hand), most_men_ - in_hand}; }

    Plane& open_wins(int men, bool from_moving) {
        auto& [plane, packed] = wins_[men];
        if (from_moving && men >= 3 && plane.empty()) plane = storage_.moving_wins(men);
        if (packed.empty()) return plane;
        Plane opened(men);
        crew_.for_each_set(men, [&](int number, PointSet, Workbench&) {
            const auto place = std::as_writable_bytes(std::span(opened[number], bitmap_words(men)));
            if (!expand(std::exchange(packed[number], {}), place)) throw std::bad_alloc();  // nothing else can fail
        });
        packed = {};
        return_freed_memory();
        return plane = std::move(opened);
    }

    // From the wins after inner's move, to the losses before it, to the wins before outer's placement.
    void step_back(int left, int men, bool from_moving) {
        Plane losses = std::move(open_wins(men, from_moving));
        const Plane none;
        turn_into_losses(losses, men > 0 ? open_wins(men - 1, from_moving) : none, left, men);
        if (men > 0 && left < 2 * most_men_) earlier_wins_[men - 1] = wins_before(losses, left + 1, men - 1);
    }

    void turn_into_losses(Plane& plane, const Plane& fewer, int left, int men) {
        const int inner_hand = (left + 1) / 2;
        const Sizes sizes = on_board(inner_hand);
        const Phase phase = left > 0 ? Phase::placing : Phase::sliding;
        const std::size_t words = bitmap_words(men);
        Census census(sizes);
        crew_.for_each_set(men, [&](int number, PointSet outer, Workbench& bench) {
            bench.take_up(outer, sizes);
            bench.add_capture_escapes(plane[number], fewer, phase);
            bench.add_quiet_escapes(plane[number], phase);
            std::fill_n(plane[number], words, 0);
            keep_new(bench.found(), plane[number], bench.shape(), true);
            if (inner_hand <= 2)  // with two men in all, inner has lost
                keep_new(bench.blank(), plane[number], {index_bits(men), 2 - inner_hand, 2 - inner_hand}, true);
            if (left > 0) census.add(plane[number], outer);
        });
        if (left == 0) return;
        census.enter(tallies_, left, men, Turn::inner);
        storage_.keep(left, men, plane);
    }

    Wins wins_before(const Plane& losses, int left, int men) {
        const Sizes sizes = on_board(left / 2);
        const bool packs = left <= last_packed_ply && men >= fewest_packed_men;
        Wins wins;
        if (packs)
            wins.packed.resize(canonical_sets(men).size());
        else
            wins.plane = Plane(men);
        Census census(sizes);
        crew_.for_each_set(men, [&](int number, PointSet outer, Workbench& bench) {
            bench.take_up(outer, sizes);
            for (const Successor& move : successors_of(outer, Phase::placing)) bench.add_wins(move, losses);
            keep_new(bench.found(), packs ? bench.blank() : wins.plane[number], bench.shape());
            census.add(bench.found(), outer);
            if (packs)
                wins.packed[number] =
                    compressed(std::as_bytes(std::span(bench.found(), bitmap_words(men))), Effort::for_memory);
        });
        census.enter(tallies_, left, men, Turn::outer);
        if (left > last_packed_ply) storage_.keep(left, men, wins.plane);
        return wins;
    }

    Crew& crew_;
    int most_men_;
    const PlacingStorage& storage_;
    std::array<Wins, men_per_side + 1> wins_, earlier_wins_;  // by outer men on the board
    Tallies tallies_;
};

}  // namespace

Tallies solve_placing(Crew& crew, Side winner, int most_men, const PlacingStorage& storage) {
    return Unplacing(crew, most_men, storage).solve(winner);
}

}  // namespace millwright::solver
