// The moving phase for positions that are too few to be worth a whole-bitmap step. The time goes in waiting for memory
// and in wrong guesses at branches, so each stage runs over a whole batch, and sifts it without a branch.
#pragma once

#include "solver/workbench.hpp"

namespace millwright::solver {

// A position in a batch of outer sets. They are ordered by the set.
class Listed {
public:
    Listed() = default;  // uninitialised, as lists are given room before they are filled
    Listed(int set_in_batch, PointSet inner)
        : bits_(static_cast<std::uint32_t>(set_in_batch) << point_count | inner.bits()) {}

    int set_in_batch() const { return static_cast<int>(bits_ >> point_count); }
    PointSet inner() const { return PointSet(bits_) & all_points; }
    auto operator<=>(const Listed&) const = default;

private:
    std::uint32_t bits_;
};
using List = std::vector<Listed>;

// The folded bitmaps of the inner size in hand.
struct Standing {
    Folding folding;
    Bitmaps wins, losses, escapes;  // the last are those that take a man
};

// Adds the positions of one set from which the move reaches one of these losses.
void take_back(const Successor& move, std::span<const Listed> losses, int set_in_batch, List& reached);

// Enters them as wins, and keeps in the list those that are new.
void keep_new_wins(const Batch& batch, const Standing& standing, List& reached);

// Takes back each quiet slide into a new win, and asks whether inner had anything better. Enters what is new among the
// losses, and adds it to `losses`.
void follow_wins(Rules rules, const Batch& batch, const Standing& standing, std::span<const Listed> wins, List& losses);

}  // namespace millwright::solver
