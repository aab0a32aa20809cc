#include "solver/counting.hpp"

namespace millwright::solver {
namespace {

using BySize = std::array<std::uint64_t, point_count + 1>;

constexpr auto word_bits_of_size = [] {
    std::array<Word, 7> masks{};
    for (unsigned at = 0; at < 64; ++at) masks[std::popcount(at)] |= Word{1} << at;
    return masks;
}();

void count_all(const Word* bitmap, std::size_t words, BySize& counts) {
    for (std::size_t word = 0; word < words; ++word) {
        if (bitmap[word] == 0) continue;
        std::uint64_t* from_here = &counts[std::popcount(word)];
#pragma GCC unroll 7
        for (std::size_t size = 0; size < word_bits_of_size.size(); ++size)
            from_here[size] += std::popcount(bitmap[word] & word_bits_of_size[size]);
    }
}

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

void Census::add(const Word* bitmap, PointSet outer) {
    BySize counts{};
    count_all(bitmap, bitmap_words(outer.size()), counts);
    reduce_to_classes(counts, [&](Index men) { return has_bit(bitmap, men); }, outer, sizes_.most);
    for (int size = sizes_.least; size <= sizes_.most; ++size)
        if (counts[size] > 0) totals_[size].fetch_add(counts[size], std::memory_order_relaxed);
}

void Census::add(const Word* bitmap, PointSet outer, Folding folding) {
    std::uint64_t all = 0;
    for (const Word word : std::span(bitmap, folding.words())) all += std::popcount(word);
    BySize counts{};
    counts[folding.size] = all;
    reduce_to_classes(counts, [&](Index men) { return has_bit(bitmap, folding.folded(men)); }, outer, folding.size);
    totals_[folding.size].fetch_add(counts[folding.size], std::memory_order_relaxed);
}

void Census::enter(Tallies& tallies, int placements_left, int outer_men, Turn turn) const {
    for (int size = sizes_.least; size <= sizes_.most; ++size)
        (turn == Turn::outer ? tallies[{placements_left, outer_men, size}].wins
                             : tallies[{placements_left, size, outer_men}].losses) = totals_[size];
}

}  // namespace millwright::solver
