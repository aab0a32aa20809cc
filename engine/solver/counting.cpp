#include "solver/counting.hpp"

namespace millwright::solver {
namespace {

// The inner sets that a symmetry leaves in place are the unions of its cycles.
void count_unions(const auto& holds, std::span<const Index> cycles, Index so_far, int most, BySize& counts) {
    counts[std::popcount(so_far)] += holds(so_far);
    for (std::size_t first = 0; first < cycles.size(); ++first)
        if (const Index men = so_far | cycles[first]; std::popcount(men) <= most)
            count_unions(holds, cycles.subspan(first + 1), men, most, counts);
}

std::vector<Index> cycles_of(Symmetry symmetry, PointSet outer) {
    std::vector<Index> cycles;
    for (PointSet left = all_points - outer; left.any();) {
        PointSet cycle;
        for (Point point = left.first(); !cycle.has(point); point = transformed(point, symmetry)) cycle |= point;
        cycles.push_back(index_of(outer, cycle));
        left -= cycle;
    }
    return cycles;
}

// Burnside's lemma: the classes are the mean, over the symmetries that keep outer, of the positions left in place.
void reduce_to_classes(BySize& counts, const auto& holds, PointSet outer, int most) {
    unsigned keeping = 1;
    for (const Symmetry symmetry : std::span(all_symmetries).subspan(1)) {
        if (transformed(outer, symmetry) != outer) continue;
        ++keeping;
        count_unions(holds, cycles_of(symmetry, outer), 0, most, counts);
    }
    for (std::uint64_t& count : counts) count >>= std::countr_zero(keeping);
}

}  // namespace

std::int8_t Census::add(const Word* bitmap, PointSet outer, int most) {
    BySize counts = count_by_size(bitmap, {index_bits(outer.size()), 0, most});
    reduce_to_classes(counts, [&](Index men) { return has_bit(bitmap, men); }, outer, most);
    std::int8_t largest = -1;
    for (int size = sizes_.least; size <= most; ++size) {
        if (counts[size] == 0) continue;
        totals_[size].fetch_add(counts[size], std::memory_order_relaxed);
        largest = static_cast<std::int8_t>(size);
    }
    return largest;
}

void Census::add(const Word* bitmap, PointSet outer, Folding folding, std::uint64_t bits_set) {
    if (bits_set == 0) return;
    BySize counts{};
    counts[folding.size] = bits_set;
    const auto holds = [&](Index men) {
        return std::popcount(men) == folding.size && has_bit(bitmap, folding.folded(men));
    };
    reduce_to_classes(counts, holds, outer, folding.size);
    totals_[folding.size].fetch_add(counts[folding.size], std::memory_order_relaxed);
}

void Census::enter(Tallies& tallies, int placements_left, int outer_men, Turn turn) const {
    for (int size = sizes_.least; size <= sizes_.most; ++size)
        (turn == Turn::outer ? tallies[{placements_left, outer_men, size}].wins
                             : tallies[{placements_left, size, outer_men}].losses) = totals_[size];
}

}  // namespace millwright::solver
