// What the evaluation counts. A term is here only if a learner can understand it and see it on the board.
#pragma once

#include "patterns/patterns.hpp"

namespace millwright {

enum class Term {
    men,
    closed_mills,
    free_mills,
    open_twos,
    safe_twos,
    forks,
    running_mills,
    waiting_twos,
    free_moves,
    own_points,
    shut_in,
    junctions,
    flying,
    turn
};
inline constexpr auto term_names =
    names_of<Term>("men", "closed_mills", "free_mills", "open_twos", "safe_twos", "forks", "running_mills",
                   "waiting_twos", "free_moves", "own_points", "shut_in", "junctions", "flying", "turn");
inline constexpr auto all_terms = term_names.values();

constexpr bool counts_under(Rules rules, Term term) { return term != Term::flying || rules.has_flying(); }

template <class T>
struct ByTerm : std::array<T, all_terms.size()> {
    constexpr const T& operator[](Term term) const { return this->data()[static_cast<int>(term)]; }
    constexpr T& operator[](Term term) { return this->data()[static_cast<int>(term)]; }
};

// A set of points for each side in one word, the mover's in the low half, so that both are worked out at once.
class Both {
public:
    constexpr Both() = default;
    constexpr Both(PointSet mover, PointSet other) : bits_(mover.bits() | std::uint64_t{other.bits()} << 32) {}
    static constexpr Both each(PointSet points) { return {points, points}; }
    static constexpr Both where(unsigned mover, unsigned other) {
        return {PointSet(all_points.bits() * mover), PointSet(all_points.bits() * other)};
    }

    constexpr PointSet of(bool other) const {
        return PointSet(static_cast<std::uint32_t>(other ? bits_ >> 32 : bits_));
    }
    constexpr Both swapped() const { return Both(std::rotl(bits_, 32)); }

    constexpr Both clockwise() const {
        return (Both(bits_ << 1) & each(PointSet(0xFEFEFE))) | (Both(bits_ >> 7) & each(PointSet(0x010101)));
    }
    constexpr Both anticlockwise() const {
        return (Both(bits_ >> 1) & each(PointSet(0x7F7F7F))) | (Both(bits_ << 7) & each(PointSet(0x808080)));
    }
    constexpr Both inward() const { return Both(bits_ << 8) & each(midpoints); }
    constexpr Both outward() const { return Both(bits_ >> 8) & each(midpoints); }
    constexpr Both adjacent() const { return clockwise() | anticlockwise() | inward() | outward(); }

    friend constexpr Both operator|(Both a, Both b) { return Both(a.bits_ | b.bits_); }
    friend constexpr Both operator&(Both a, Both b) { return Both(a.bits_ & b.bits_); }
    friend constexpr Both operator-(Both a, Both b) { return Both(a.bits_ & ~b.bits_); }

private:
    explicit constexpr Both(std::uint64_t bits) : bits_(bits) {}

    std::uint64_t bits_ = 0;
};

// The points behind each term. SideView, in patterns/, is the plain version of these, and the tests compare the two.
struct TermSets {
    Both men, mill_men, ring_mills, spoke_mills, free_mills, threats, safe_threats, running, waiting, pinned,
        own_points, shut_in;
    std::array<Both, 3> steps;  // where a man can step to: clockwise, anticlockwise, and across the rings
    Both steps_both_across;     // junctions reached from inside and from outside

    [[gnu::always_inline]] explicit constexpr TermSets(const Position& position)
        : men(position.mine(), position.theirs()) {
        const Rules rules = position.rules();
        const Both mid = Both::each(midpoints);
        const Both empty = Both::each(position.empty());
        const Both slides = Both::where(int{position.my_hand() == 0} & int{!rules.flies(position.mine().size())},
                                        int{position.their_hand() == 0} & int{!rules.flies(position.theirs().size())});
        const Both cw = men.clockwise(), acw = men.anticlockwise(), in = men.inward(), out = men.outward();
        const Both reach = cw | acw | in | out;

        const Both ring_gap = cw & acw & mid;
        const Both cw_gap = (men & cw & mid).clockwise();
        const Both acw_gap = (men & acw & mid).anticlockwise();
        const Both spoke_gap = (in & out) | (men & in).inward() | (men & out).outward();
        const Both gaps = ring_gap | cw_gap | acw_gap | spoke_gap;
        const auto entered = [&](Both from_cw, Both from_acw, Both across) {
            return (ring_gap & across) | ((spoke_gap | acw_gap) & from_cw) | ((spoke_gap | cw_gap) & from_acw);
        };
        const Both ready = entered(cw, acw, in | out);

        mill_men = gaps & men;
        ring_mills = ring_gap & men;
        spoke_mills = in & out & men;
        threats = empty & (ready | (gaps - slides));
        waiting = (empty & gaps) - threats;
        pinned = ready.swapped() & men;
        running =
            empty & entered(mill_men.clockwise(), mill_men.anticlockwise(), mill_men.inward() | mill_men.outward());

        const Both mobile = empty.adjacent();
        free_mills = (mill_men & mobile) - reach.swapped();
        safe_threats = (empty & ready) - reach.swapped();
        own_points = (empty & reach) - reach.swapped();
        shut_in = men - mobile;
        steps = {cw & empty, acw & empty, (in | out) & empty};
        steps_both_across = in & out & empty;
    }

    [[gnu::always_inline]] constexpr ByTerm<int> counts(const Position& position, bool other) const {
        const auto size = [&](Both set) { return set.of(other).size(); };
        // Two sets of midpoints fit one word without overlap, which saves a count.
        const auto sizes = [&](Both a, Both b) { return std::popcount(a.of(other).bits() | b.of(other).bits() << 1); };
        return {{other ? position.their_total() : position.my_total(), sizes(ring_mills, spoke_mills), size(free_mills),
                 size(threats), size(safe_threats), size(threats) > 1, size(running), size(waiting),
                 size(steps[0]) + size(steps[1]) + sizes(steps[2], steps_both_across), size(own_points), size(shut_in),
                 size(men & Both::each(junction_points)),
                 (other ? position.their_phase() : position.my_phase()) == Phase::flying, !other}};
    }
};

// Weights differ between these stages of a game: six of placing, four of sliding, and three with flying.
inline constexpr int stage_count = 13;

constexpr int stage_of(const Position& position) {
    constexpr std::array<int, 19> placing{0, 5, 4, 3, 3, 2, 2, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    if (position.placements_left() > 0) return placing[position.placements_left()];
    const int mine = position.mine().size();
    const int theirs = position.theirs().size();
    const int fewer = std::min(mine, theirs);
    if (fewer >= 3 && !position.rules().flies(fewer)) return 13 - std::clamp(fewer, 4, 7);
    return mine == theirs ? 10 : mine == 3 ? 11 : 12;
}

// A term is worth `each` for every count, and `first` more for every count up to its knee.
struct Weight {
    int each = 0, first = 0;
};
inline constexpr ByTerm<int> knees{{1, 1, 1, 1, 1, 1, 1, 1, 4, 2, 3, 1, 1, 1}};

// For the side to move, then for the other.
using StageWeights = std::array<ByTerm<Weight>, 2>;

}  // namespace millwright
