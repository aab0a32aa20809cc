// Whole-bitmap operations, in vector code chosen at run time. They know nothing of the game.
//
// Bitmaps are aligned to 64 bytes, and those that are read need readable memory on both sides. Work is skipped for
// indices with more than `most` bits set, so what lands there is meaningless until keep_new() masks it.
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
void spread(Word* target, const Word* source, Shape shape, std::span<const Transfer> transfers);

// target[i] |= source[i with each bit b moved to from[b]], for the indices i that lack bit `zero`.
// If one bitmap is half the size of the other, the bit that it lacks is its top bit, and that is the zero bit.
struct Remap {
    std::array<std::uint8_t, point_count + 1> from;
    int zero;
    bool inverts = false;
    bool folded = false;  // both bitmaps
};
void remap(Word* target, const Word* source, Shape shape, const Remap& wanted, std::array<Word*, 2> scratch);

// Keeps in `found` what is of the shape's sizes and not in `known`, and adds it to `known`. Returns how many.
std::size_t keep_new(Word* found, Word* known, Shape shape, bool inverts_found = false);

// Copy the one size of a folded shape out of a whole bitmap, and back into it.
void fold(Word* folded, const Word* whole, Shape shape);
void unfold(Word* whole, const Word* folded, Shape shape);

// The instruction sets that this processor can run, best first, and the choice among them.
std::vector<std::string> vector_paths();
void use_vector_path(std::string_view name);

}  // namespace millwright::solver
