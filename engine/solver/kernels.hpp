// Whole-bitmap operations, in vector code chosen at run time. They know nothing of the game.
//
// Bitmaps are aligned to 64 bytes, and those that are read need readable memory on both sides. Work is skipped for
// indices with more than `most` bits set, so what lands there is meaningless until it is masked.
//
// Where all the indices that matter have k bits set, their top bit follows from the others. A *folded* bitmap leaves it
// out, and is half the size. Transfers and remaps may still name the top bit.
#pragma once

#include <span>
#include <string>

#include "solver/sets.hpp"

namespace millwright::solver {

struct Shape {
    int bits;         // of an index
    int least, most;  // bits set in the indices that matter

    static constexpr Shape of(Folding folding) { return {folding.bits - 1, folding.size - 1, folding.size}; }
};

// target[i] |= source[i + add - remove], where i lacks `add`, has `remove` and `with`, and lacks part of each `unless`.
struct Transfer {
    Index add = 0, remove = 0, with = 0;
    std::array<Index, 2> unless{Frame::never, Frame::never};
};

// target[i] |= source[i with each bit b moved to from[b]], for the indices i that lack bit `zero`.
// If one bitmap is half the size of the other, the bit that it lacks is its top bit, and that is the zero bit.
struct Remap {
    std::array<std::uint8_t, point_count + 1> from;
    int zero;
    bool inverts = false;
    bool folded = false;  // both bitmaps
};

// Asks for the part of a bitmap that will be read, a few cache lines at a time, and does not wait.
class Prefetch {
public:
    static constexpr int lines_in_a_step = 4;

    Prefetch(const Word* bitmap, Shape shape, Index skip = 0)
        : bitmap_(bitmap), walked_(((1U << shape.bits) - 1) & ~within_a_line & ~skip), most_(shape.most) {
        for (Index* apart : {&near_, &far_}) {
            *apart = (walked_ & -walked_) >> 6;
            walked_ &= walked_ - 1;
        }
    }
    Prefetch(const Word* source, Shape shape, const Remap& map)
        : Prefetch(source, shape, map.folded && map.from[shape.bits] != shape.bits ? 0 : 1U << map.from[map.zero]) {}

    void step() {
        const Word* const first = bitmap_ + (std::popcount(at_) <= most_ ? at_ >> 6 : 0);
        for (const Index apart : {Index{0}, near_, far_, near_ | far_}) __builtin_prefetch(first + apart);
        at_ = (at_ - walked_) & walked_;
    }
    // One of so many equal parts, of no more than the nearest cache holds with ease.
    void advance(int parts = 1) {
        for (int steps = 1 << std::min(std::popcount(walked_), 6); steps > 0; steps -= parts) step();
    }

private:
    static constexpr Index within_a_line = 511;

    const Word* bitmap_;
    Index walked_, at_ = 0, near_ = 0, far_ = 0;
    int most_;
};

// Much of the time goes in waiting for memory, so these two ask on the way for what is needed next.
void spread(Word* target, const Word* source, Shape shape, std::span<const Transfer> transfers,
            std::span<Prefetch> next = {});
void remap(Word* target, const Word* source, Shape shape, const Remap& wanted, std::array<Word*, 2> scratch,
           const Prefetch& next);

void invert(Word* target, const Word* source, Shape shape);
// Writes what `source` has, or lacks, of the shape's sizes, and clears the rest. The two may be one bitmap.
void keep_sizes(Word* target, const Word* source, Shape shape, bool inverts = false);
// The same, and clears those sizes in `source`.
void move_sizes(Word* target, Word* source, Shape shape);

// Keeps in `found` what is of the shape's sizes and not in `known`, and adds it to `known`. Returns how many.
std::size_t keep_new(Word* found, Word* known, Shape shape);
// The same for what is in neither `found` nor `other`.
std::size_t keep_new_outside(Word* found, const Word* other, Word* known, Shape shape);

// Turns a whole bitmap into two folded ones, of the even sizes and of the odd; and back.
void sort_by_parity(Word* bitmap, int bits);

// Of a whole bitmap that has nothing beyond the shape's sizes.
using BySize = std::array<std::uint64_t, point_count + 1>;
BySize count_by_size(const Word* bitmap, Shape shape);

// The instruction sets that this processor can run, best first, and the choice among them.
std::vector<std::string> vector_paths();
void use_vector_path(std::string_view name);

}  // namespace millwright::solver
