// How the solver numbers positions. One side, "outer", is kept only up to symmetry. For each of its sets there is a
// bitmap over all subsets of the free points: each free point is one bit of the index, and a subset is "inner".
#pragma once

#include <vector>

#include "rules/symmetry.hpp"

namespace millwright::solver {

using Word = std::uint64_t;
using Index = std::uint32_t;  // of a bit in a bitmap

constexpr int index_bits(int outer_men) { return point_count - outer_men; }
constexpr std::size_t bitmap_words(int outer_men) { return std::size_t{1} << (index_bits(outer_men) - 6); }
inline bool has_bit(const Word* bitmap, Index at) { return (bitmap[at >> 6] >> (at & 63) & 1) != 0; }
inline void set_bit(Word* bitmap, Index at) { bitmap[at >> 6] |= Word{1} << (at & 63); }

// The indices of one inner size, with the top bit left out as kernels.hpp describes.
struct Folding {
    int bits, size;  // of a whole index; of inner

    constexpr std::size_t words() const { return std::size_t{1} << (bits - 7); }
    constexpr Index folded(Index at) const { return at & ~(1U << (bits - 1)); }
    constexpr Index whole(Index at) const { return at | static_cast<Index>(size - std::popcount(at)) << (bits - 1); }
};

struct Canonical {
    PointSet set;
    Symmetry symmetry;  // takes the original to `set`
};
Canonical canonical(PointSet set);

// One set of each class, in the order of the tables. Worked out on first use.
const std::vector<PointSet>& canonical_sets(int men);
int number_of(PointSet canonical_set);

// For one ring, entry [taken][men] is the bits of `men` that lie outside `taken`, closed up.
extern const std::array<std::array<std::uint8_t, 256>, 256> squeezed;

inline Index index_of(PointSet outer, PointSet inner) {
    const auto ring = [&](int shift) -> Index {
        return squeezed[outer.bits() >> shift & 0xFF][inner.bits() >> shift & 0xFF];
    };
    const auto free_below = [&](std::uint32_t rings) { return std::popcount(~outer.bits() & rings); };
    return ring(8) | ring(0) << free_below(0xFF00) | ring(16) << free_below(0xFFFF);
}

// The board as one outer set leaves it, in index bits.
struct Frame {
    static constexpr Index never = 1U << 30;  // in place of a line that outer has broken

    int bits = 0;
    std::array<Point, point_count> point;  // of each index bit
    std::array<Index, point_count> bit{};  // of each point; 0 under an outer man
    std::array<Index, point_count> neighbours;
    std::array<std::array<Index, 2>, point_count> partners;  // the other two points of each line

    explicit Frame(PointSet outer);

    Index index(PointSet inner) const;
    PointSet inner(Index at) const;
    // Whether a man on `slot` makes a mill with the others.
    bool completes(int slot, Index others) const {
        return (partners[slot][0] & ~others) == 0 || (partners[slot][1] & ~others) == 0;
    }
};

// Calls visit(point) for each free point, from index bit 0 up. The middle ring comes first: every symmetry maps it to
// itself and canonical forms settle it first, so most moves leave the low bits, which are costly to permute, alone.
void for_each_free_point(PointSet outer, const auto& visit) {
    for (const std::uint32_t ring : {0x00FF00U, 0x0000FFU, 0xFF0000U})
        for (const Point point : PointSet(ring) - outer) visit(point);
}

}  // namespace millwright::solver
