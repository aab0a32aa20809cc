// The rules of the game as whole-bitmap operations. "Win" is for outer to move, "loss" for inner to move, and both say
// that outer can force a win. An "escape" is a move by inner after which outer cannot. A move is "quiet" unless it
// takes a man, so also where it closes a mill that can take none.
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

    Successor() = default;
    Successor(PointSet outer, Move move);
};
using Successors = std::vector<Successor>;

void add_successors(PointSet outer, Phase phase, Successors& all);

struct Sizes {
    int least, most;  // of inner's men on the board
};

// One thread's scratch space, set up for one outer set at a time.
class Workbench {
public:
    Workbench(Rules rules, int outer_men);

    void take_up(PointSet outer, Sizes sizes) { take_up(outer, sizes, std::nullopt); }
    // For the moving phase. Every bitmap is then folded, and losses after a capture are folded for one man less.
    void take_up(PointSet outer, Folding folding) { take_up(outer, {folding.size, folding.size}, folding); }
    void leave_out_three_men() { sizes_.least = 4; }
    Shape shape() const { return folding_ ? Shape::of(*folding_) : Shape{frame_.bits(), sizes_.least, sizes_.most}; }

    // Where each step below adds its result. Cleared by take_up().
    Word* found() { return scratch_[0]; }
    // A cleared bitmap, good until the next step.
    Word* blank() { return std::fill_n(scratch_[1], words_, 0) - words_; }

    // Outer makes one of the moves into these losses. While placing it takes a man if the move closes a mill; folded
    // losses must allow for that already. `needed_next` is fetched from memory meanwhile.
    void add_wins(std::span<const Successor> moves, const Bitmaps& losses, const Word* needed_next);
    // Outer has closed a mill, and takes a man. In folded bitmaps a mill that can take none is left to the caller.
    void add_captures(const Word* losses) { take_a_man(found(), losses, outer_); }
    // Inner makes a quiet move to a position that is not among the wins.
    void add_quiet_escapes(const Word* wins, Phase inner_phase, std::span<Prefetch> needed_next = {});
    // Inner takes a man. `fewer` holds the wins with one outer man less; empty if there are none.
    void add_capture_escapes(const Plane& fewer, Phase inner_phase, const Word* needed_next);

    // The positions in it where inner has a mill. Good until the next step.
    std::span<const Word> with_a_mill(const Word* bitmap);

private:
    // From a successor's bitmap into ours.
    struct Pull {
        const Word* source;
        Remap map;
        Shape shape;
        std::optional<PointSet> taker;  // outer as it stands there, if it takes a man
    };

    void take_up(PointSet outer, Sizes sizes, std::optional<Folding> folding);
    Index place_of(Index men) const { return folding_ ? folding_->folded(men) : men; }
    void add_pull(const Word* source, const Successor& move, int most, bool inverts);
    void make_pulls(Word* target, const Word* needed_next);
    void take_a_man(Word* target, const Word* losses, PointSet outer);
    void add_escapes(const Word* arrivals, Phase inner_phase, bool takes, std::span<Prefetch> needed_next = {});
    void add_flights(const Word* arrivals, bool takes);

    Rules rules_;
    BitmapMemory memory_;
    Bitmaps scratch_;
    std::size_t words_ = 0;
    PointSet outer_, victims_;
    Frame frame_{PointSet()};
    std::array<Point, point_count> points_{};
    Sizes sizes_{};
    std::optional<Folding> folding_;
    std::array<Transfer, 65> transfers_;  // both ways along every edge, and one to spare
    std::vector<Pull> pulls_;
};

// The indices that are set, in no order. Good until the next call on this thread.
std::span<const Index> bits_of(const Word* bitmap, std::size_t words);

// Calls visit(men) for each inner set of at most so many men in which every man stands in a mill. Some come twice.
void for_each_all_in_mills(PointSet outer, int most, const auto& visit) {
    std::array<PointSet, mill_lines.size()> lines;
    std::size_t count = 0;
    for (const PointSet line : mill_lines) {
        lines[count] = line;
        count += (line & outer).empty();
    }
    const auto add_lines = [&](const auto& again, std::size_t first, PointSet so_far) -> void {
        for (; first < count; ++first) {
            const PointSet men = so_far | lines[first];
            if (men == so_far || men.size() > most) continue;
            visit(men);
            again(again, first + 1, men);
        }
    };
    add_lines(add_lines, 0, PointSet());
}

}  // namespace millwright::solver
