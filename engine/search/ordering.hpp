// The order in which the search tries moves.
#pragma once

#include "search/terms.hpp"

namespace millwright {

// How often each quiet move has refuted something lately, by side, origin and destination.
class MoveHistory {
public:
    int of(Side side, Move move) const { return table_[index(side)][index(move.from)][index(move.to)]; }
    void add(Side side, Move move, int bonus) {
        std::int16_t& entry = table_[index(side)][index(move.from)][index(move.to)];
        entry = static_cast<std::int16_t>(entry + bonus - entry * std::abs(bonus) / limit);
    }

    static constexpr int limit = 8192;

private:
    std::array<std::array<std::array<std::int16_t, 32>, point_count + 1>, 2> table_{};
};

// The men to take, in two groups: first those of an open two or in the way of our own next mill.
inline std::array<PointSet, 2> victims_by_promise(const Position& position, const TermSets& sets) {
    const PointSet all = position.capturable();
    PointSet promising = sets.pinned.of(true);
    for (const Point gap : sets.threats.of(true))
        for (const PointSet line : lines_through(gap))
            if (position.theirs().covers(line - gap)) promising |= line;
    return {all & promising, all - promising};
}

// Moves packed with their rank, and handed out best first without sorting those that are never needed.
class MoveQueue {
public:
    static constexpr int capture_rank = 1 << 15, block_rank = 1 << 14, killer_rank = block_rank - 1;

    [[gnu::always_inline]] void push(Move move, int rank) {
        entries_[size_++] =
            (rank + MoveHistory::limit) << 15 | index(move.from) << 10 | index(move.to) << 5 | index(move.capture);
    }
    bool empty() const { return size_ == 0; }

    [[gnu::always_inline]] Move pop() {
        // One pass that keeps the largest in hand and has no branch to mispredict.
        int best = entries_[--size_];
        for (int i = 0; i < size_; ++i) {
            const int other = entries_[i];
            entries_[i] = std::min(best, other);
            best = std::max(best, other);
        }
        return {point_at(best >> 10 & 31), point_at(best >> 5 & 31), point_at(best & 31)};
    }

private:
    std::array<int, 192> entries_;  // nine men can close fewer than 16 mills at once, each with at most 9 captures
    int size_ = 0;
};

// Calls visit(move) for each step or placement that ends on one of `targets`, without its capture.
[[gnu::always_inline]] inline void for_each_step(const Position& position, PointSet targets, const auto& visit) {
    const PointSet mine = position.mine();
    switch (position.my_phase()) {
    case Phase::placing:
        for (const Point to : targets) visit(Move{Point::none, to});
        return;
    case Phase::flying:
        for (const Point to : targets)
            for (const Point from : mine) visit(Move{from, to});
        return;
    case Phase::sliding: break;
    }
    // By direction: four loops in all mispredict less than one for each man.
    for (const Point to : targets& clockwise(mine)) visit(Move{point_at((index(to) & 24) | ((index(to) + 7) & 7)), to});
    for (const Point to : targets& anticlockwise(mine))
        visit(Move{point_at((index(to) & 24) | ((index(to) + 1) & 7)), to});
    for (const Point to : targets& inward(mine)) visit(Move{point_at(index(to) - 8), to});
    for (const Point to : targets& outward(mine)) visit(Move{point_at(index(to) + 8), to});
}

}  // namespace millwright
