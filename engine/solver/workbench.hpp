// The rules of the game as whole-bitmap operations. "Win" is for outer to move, "loss" for inner to move, and both say
// that outer can force a win. An "escape" is a move by inner after which outer cannot.
#pragma once

#include <algorithm>
#include <optional>

#include "solver/kernels.hpp"
#include "solver/plane.hpp"

namespace millwright::solver {

// Outer's set after a man leaves `from`, arrives on `to`, or both.
struct Successor {
    int number;  // of its canonical form
    Symmetry symmetry;
    Point from, to;
    bool closes_mill;

    Successor(PointSet outer, Move move);
};

std::vector<Successor> successors_of(PointSet outer, Phase phase);

struct Sizes {
    int least, most;  // of inner's men on the board
};

// One thread's scratch space, set up for one outer set at a time.
class Workbench {
public:
    explicit Workbench(int outer_men);

    void take_up(PointSet outer, Sizes sizes);
    // For the moving phase. Every bitmap is then folded, and losses after a capture are folded for one man less.
    void take_up(PointSet outer, Folding folding);
    const Frame& frame() const { return frame_; }
    Shape shape() const { return folding_ ? Shape::of(*folding_) : Shape{frame_.bits, sizes_.least, sizes_.most}; }

    // Where each step below adds its result. Cleared by take_up().
    Word* found() { return scratch_[0]; }
    // A cleared bitmap, good until the next step.
    Word* blank() { return std::fill_n(scratch_[1], words_, 0) - words_; }

    // Outer makes the move into one of these losses, and takes a man if the move closes a mill.
    void add_wins(const Successor& move, const Bitmaps& losses);
    // Inner, without closing a mill, reaches a position that is not among the wins.
    void add_quiet_escapes(const Word* wins, Phase inner_phase);
    // Inner closes a mill and takes a man. `fewer` holds the wins with one outer man less; empty if there are none.
    void add_capture_escapes(const Word* wins, const Plane& fewer, Phase inner_phase);

private:
    Index place_of(Index men) const { return folding_ ? folding_->folded(men) : men; }
    void pull(Word* target, const Word* source, const Successor& move, int most, bool inverts = false);
    void take_a_man(Word* target, const Word* losses, PointSet outer);
    void add_escapes(const Word* arrivals, Phase inner_phase, bool closing);
    void add_flights(const Word* arrivals, bool closing);

    Bitmaps scratch_;
    std::size_t words_ = 0;
    PointSet outer_;
    Frame frame_{PointSet()};
    Sizes sizes_{};
    std::optional<Folding> folding_;
    std::vector<Transfer> transfers_;
};

void for_each_bit(const Word* bitmap, std::size_t words, const auto& visit) {
    for (std::size_t word = 0; word < words; ++word)
        for (Word rest = bitmap[word]; rest != 0; rest &= rest - 1)
            visit(static_cast<Index>(64 * word + std::countr_zero(rest)));
}

void for_each_slot(Index slots, const auto& visit) {
    for (; slots != 0; slots &= slots - 1) visit(std::countr_zero(slots));
}

}  // namespace millwright::solver
