// How the solver numbers positions. One side, "outer", is kept only up to symmetry. For each of its sets there is a
// bitmap over all subsets of the free points: each free point is one bit of the index, and a subset is "inner".
#pragma once

#include <algorithm>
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

// For one ring, entry [taken][men] is the bits of `men` that lie outside `taken`, closed up; and the reverse.
using RingTable = std::array<std::array<std::uint8_t, 256>, 256>;
extern const RingTable squeezed, stretched;

inline int free_points_on(std::uint32_t rings, PointSet outer) { return std::popcount(~outer.bits() & rings); }

// Index bits run through the middle ring first: every symmetry maps it to itself and canonical forms settle it first,
// so most moves leave the low bits, which are costly to permute, alone. The outer ring is next.
[[gnu::always_inline]] inline Index index_of(PointSet outer, PointSet inner) {
    const auto ring = [&](int shift) -> Index {
        return squeezed[outer.bits() >> shift & 0xFF][inner.bits() >> shift & 0xFF];
    };
    return ring(8) | ring(0) << free_points_on(0xFF00, outer) | ring(16) << free_points_on(0xFFFF, outer);
}

// Exchanges the first two rings, between the order of points and that of index bits.
constexpr int place_in_order(int point) { return point < 16 ? point ^ 8 : point; }

constexpr PointSet points_before(Point point) {
    const std::uint32_t places = (1U << place_in_order(index(point))) - 1;
    return PointSet((places & 0xFF) << 8 | (places >> 8 & 0xFF) | (places & 0xFF0000));
}

// The board as one outer set leaves it, in index bits.
class Frame {
public:
    static constexpr Index never = 1U << 30;  // in place of a line that outer has broken

    explicit Frame(PointSet outer) : outer_(outer) {}

    int bits() const { return index_bits(outer_.size()); }
    int slot(Point free) const { return (points_before(free) - outer_).size(); }
    [[gnu::always_inline]] Index index(PointSet inner) const { return index_of(outer_, inner); }
    [[gnu::always_inline]] PointSet inner(Index at) const {
        const auto ring = [&](int shift, int below) -> std::uint32_t {
            return stretched[outer_.bits() >> shift & 0xFF][at >> below & 0xFF] << shift;
        };
        return PointSet(ring(8, 0) | ring(0, free_points_on(0xFF00, outer_)) |
                        ring(16, free_points_on(0xFFFF, outer_)));
    }
    // The free points, from index bit 0 up.
    std::array<Point, point_count> points() const;
    // The other two points of each line through a free one.
    std::array<Index, 2> partners(Point free) const {
        const auto on = [&](PointSet line) { return index(line - free) & -Index{(line & outer_).empty()}; };
        const Index first = on(lines_through(free)[0]), second = on(lines_through(free)[1]);
        return {first != 0 ? first : never, second != 0 ? second : never};
    }

private:
    PointSet outer_;
};

// Consecutive outer sets of one size. From three men on, each batch holds as many bits.
struct Batch {
    static constexpr int most_sets = 64;

    int number, first, end;
    const PointSet* all_sets;

    Batch(int men, int batch)
        : number(batch),
          first(batch << shift(men)),
          end(std::min(first + (1 << shift(men)), static_cast<int>(canonical_sets(men).size()))),
          all_sets(canonical_sets(men).data()) {}

    static constexpr int shift(int men) { return std::max(0, men - 3); }
    static int number_with(int men, int set) { return set >> shift(men); }
    static int count(int men) { return number_with(men, static_cast<int>(canonical_sets(men).size()) - 1) + 1; }
    PointSet set(int set_number) const { return all_sets[set_number]; }
};

}  // namespace millwright::solver
