#include "solver/placing.hpp"

#include <utility>

namespace millwright::solver {
namespace {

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

    // From the wins after inner's move, to the losses before it, to the wins before outer's placement.
    void step_back(int left, int men, bool from_moving) {
        for (const int size : {men, men - 1})
            if (from_moving && size >= 3 && wins_[size].empty()) wins_[size] = storage_.moving_wins(size);
        Plane losses = std::move(wins_[men]);
        const Plane none;
        turn_into_losses(losses, men > 0 ? wins_[men - 1] : none, left, men);
        if (men > 0 && left < 2 * most_men_) earlier_wins_[men - 1] = wins_before(losses, left + 1, men - 1);
    }

    void finish(Plane& plane, int left, int men, Sizes sizes, Turn turn) {
        count_plane(crew_, plane, men, sizes, turn, left, tallies_);
        storage_.keep(left, men, plane);
    }

    void turn_into_losses(Plane& plane, const Plane& fewer, int left, int men) {
        const int inner_hand = (left + 1) / 2;
        const Sizes sizes = on_board(inner_hand);
        const Phase phase = left > 0 ? Phase::placing : Phase::sliding;
        const std::size_t words = bitmap_words(men);
        crew_.for_each_set(men, [&](int number, PointSet outer, Workbench& bench) {
            bench.take_up(outer, sizes);
            bench.add_capture_escapes(plane[number], fewer, phase);
            bench.add_quiet_escapes(plane[number], phase);
            std::fill_n(plane[number], words, 0);
            keep_new(bench.found(), plane[number], bench.shape(), true);
            if (inner_hand > 2) return;
            // With two men in all, inner has lost.
            keep_new(bench.blank(), plane[number], {index_bits(men), 2 - inner_hand, 2 - inner_hand}, true);
        });
        if (left > 0) finish(plane, left, men, sizes, Turn::inner);
    }

    Plane wins_before(const Plane& losses, int left, int men) {
        const Sizes sizes = on_board(left / 2);
        Plane wins(men);
        crew_.for_each_set(men, [&](int number, PointSet outer, Workbench& bench) {
            bench.take_up(outer, sizes);
            for (const Successor& move : successors_of(outer, Phase::placing)) bench.add_wins(move, losses);
            keep_new(bench.found(), wins[number], bench.shape());
        });
        finish(wins, left, men, sizes, Turn::outer);
        return wins;
    }

    Crew& crew_;
    int most_men_;
    const PlacingStorage& storage_;
    std::array<Plane, men_per_side + 1> wins_, earlier_wins_;  // by outer men on the board
    Tallies tallies_;
};

}  // namespace

Tallies solve_placing(Crew& crew, Side winner, int most_men, const PlacingStorage& storage) {
    return Unplacing(crew, most_men, storage).solve(winner);
}

}  // namespace millwright::solver
