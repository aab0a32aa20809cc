#include "solver/listed.hpp"

#include <utility>
#include "support/hot.hpp"

namespace millwright::solver {
namespace {

// Two neighbouring points.
struct Edge {
    PointSet ends;
    std::uint8_t one, other;
};

// A set of edges, each at the bit of the point from which it runs clockwise, or one board higher if it runs inward.
using Edges = std::uint64_t;

constexpr Edges no_edge = Edges{1} << 63;
constexpr int slides_asked_ahead = 4;

constexpr auto edges = [] {
    std::array<Edge, 64> all{};
    const auto edge = [](Point one, PointSet other) {
        return Edge{other | one, static_cast<std::uint8_t>(one), static_cast<std::uint8_t>(other.first())};
    };
    for (const Point point : all_points) {
        all[index(point)] = edge(point, clockwise(point));
        if (inward(point).any()) all[point_count + index(point)] = edge(point, inward(point));
    }
    return all;
}();

// Those with one of the men on one end, and nobody on the other.
[[gnu::always_inline]] inline Edges slides_of(PointSet men, PointSet empty) {
    const PointSet around = (men & anticlockwise(empty)) | (empty & anticlockwise(men));
    const PointSet across = (men & outward(empty)) | (empty & outward(men));
    return around.bits() | Edges{across.bits()} << point_count;
}

PointSet slid(PointSet men, const Edge& edge) { return PointSet(men.bits() ^ edge.ends.bits()); }

// A position that is lost unless one of its untried slides escapes.
struct Suspect {
    Listed position;
    Index at;  // whole
    Edges untried;
};

// The slides that close a mill.
[[gnu::always_inline]] inline Edges closing_slides(PointSet men) {
    const ThirdPoints third(men);
    const PointSet clockwise_to = (third.spoke | third.anticlockwise_end) & clockwise(men);
    const PointSet anticlockwise_to = (third.spoke | third.clockwise_end) & anticlockwise(men);
    const PointSet middles = third.ring_middle - men;
    const PointSet across = outward(middles & inward(men)) | (middles & outward(men));
    return (anticlockwise(clockwise_to - men) | (anticlockwise_to - men)).bits() | Edges{across.bits()} << point_count;
}

// The positions of a batch that have a quiet slide into a new win.
class Suspects {
public:
    void gather(Rules rules, const Batch& batch, std::span<const Listed> wins);
    // Each pass tries one more slide of every suspect. Returns those that found no way out.
    std::span<const Suspect> try_slides(const Bitmaps& wins, int first_set, Folding folding);

private:
    void take_up(int set_in_batch, PointSet outer);
    Index change(int set_in_batch, const Edge& edge) const {
        return bits_[set_in_batch][edge.one] | bits_[set_in_batch][edge.other];
    }

    std::array<std::array<Index, point_count>, Batch::most_sets> bits_;  // of each point
    std::vector<Suspect> open_, lost_;
    std::vector<std::uint32_t> verdicts_;
    std::size_t count_ = 0;
};

void Suspects::take_up(int set_in_batch, PointSet outer) {
    Index bit = 1;
    for (int place = 0; place < point_count; ++place) {
        const int point = place_in_order(place);
        bits_[set_in_batch][point] = bit;
        bit <<= int{!outer.has(point_at(point))};
    }
}

MILLWRIGHT_HOT void Suspects::gather(Rules rules, const Batch& batch, std::span<const Listed> wins) {
    std::size_t count = 0;
    Edges taking = 0;  // all, unless a mill takes nothing from this set
    for (int taken_up = -1; const Listed won : wins) {
        const int set = won.set_in_batch();
        const PointSet outer = batch.set(batch.first + set), free = all_points - outer;
        if (std::exchange(taken_up, set) != set) {
            take_up(set, outer);
            taking = rules.can_take_one_of(outer) ? ~Edges{0} : 0;
        }
        if (open_.size() < count + edges.size()) open_.resize(2 * count + edges.size());
        Suspect* const suspects = open_.data();
        const Index at = index_of(outer, won.inner());
        for (Edges rest = slides_of(won.inner(), free - won.inner()); rest != 0; rest &= rest - 1) {
            const Edge& edge = edges[std::countr_zero(rest)];
            const PointSet men = slid(won.inner(), edge);
            const Edges quiet = slides_of(men, free - men) & ~(closing_slides(men) & taking), back = rest & -rest;
            // The slide that was taken back is known to lose. It is tried again only if there is no other.
            suspects[count] = {{set, men}, at ^ change(set, edge), quiet != back ? quiet & ~back : back};
            count += (quiet & back) != 0;
        }
    }
    count_ = count;
}

MILLWRIGHT_HOT std::span<const Suspect> Suspects::try_slides(const Bitmaps& wins, int first_set, Folding folding) {
    if (lost_.size() <= count_) lost_.resize(2 * count_ + 1);
    Suspect* const open = open_.data();
    Suspect* lost = lost_.data();
    const Bitmaps won = wins;
    if (verdicts_.size() < count_) verdicts_.resize(2 * count_);
    // The passes are often short, and each would wait for memory in its turn.
    for (const Suspect& each : std::span(open, count_)) {
        const int set = each.position.set_in_batch();
        Edges rest = each.untried;
        for (int ahead = 0; ahead < slides_asked_ahead; ++ahead, rest &= rest - 1)
            __builtin_prefetch(won[first_set + set] +
                               (folding.folded(each.at ^ change(set, edges[std::countr_zero(rest | no_edge)])) >> 6));
    }
    for (std::size_t count = count_; count > 0;) {
        // Apart from the sifting, whose stores would hold the next look-up back.
        std::uint32_t* verdict = verdicts_.data();
        for (const Suspect& each : std::span(open, count)) {
            const int set = each.position.set_in_batch();
            *verdict++ = has_bit(won[first_set + set],
                                 folding.folded(each.at ^ change(set, edges[std::countr_zero(each.untried)])));
        }
        verdict = verdicts_.data();
        for (const Suspect& next : std::span(open, std::exchange(count, 0))) {
            const Listed position = next.position;
            const Index at = next.at;
            const Edges untried = next.untried & (next.untried - 1);
            const std::size_t loses = *verdict++;
            open[count] = {position, at, untried};
            *lost = {position, at, 0};
            count += loses & std::size_t{untried != 0};
            lost += loses & std::size_t{untried == 0};
        }
    }
    return {lost_.data(), lost};
}

}  // namespace

MILLWRIGHT_HOT void take_back(const Successor& move, std::span<const Listed> losses, int set_in_batch, List& reached) {
    const Symmetry back = inverse(move.symmetry);
    const Point from = move.from;
    const std::size_t before = reached.size();
    reached.resize(before + losses.size());
    Listed* next = reached.data() + before;
    for (const Listed there : losses) {
        const PointSet inner = transformed(there.inner(), back);
        *next = {set_in_batch, inner};
        next += !inner.has(from);
    }
    reached.resize(next - reached.data());
}

MILLWRIGHT_HOT void keep_new_wins(const Batch& batch, const Standing& standing, List& reached) {
    const Folding folding = standing.folding;
    const Bitmaps wins = standing.wins;
    const int first = batch.first;
    thread_local std::vector<Index> room;
    if (room.size() < reached.size()) room.resize(2 * reached.size());
    Index* place = room.data();
    for (const Listed each : reached) {
        *place = folding.folded(index_of(batch.set(first + each.set_in_batch()), each.inner()));
        __builtin_prefetch(wins[first + each.set_in_batch()] + (*place++ >> 6));
    }
    Listed* fresh = reached.data();
    place = room.data();
    for (const Listed each : reached) {
        Word* const bitmap = wins[first + each.set_in_batch()];
        *fresh = each;
        fresh += !has_bit(bitmap, *place);
        set_bit(bitmap, *place++);
    }
    reached.resize(fresh - reached.data());
}

void follow_wins(Rules rules, const Batch& batch, const Standing& standing, std::span<const Listed> wins,
                 List& losses) {
    thread_local Suspects suspects;
    suspects.gather(rules, batch, wins);
    const std::span<const Suspect> lost = suspects.try_slides(standing.wins, batch.first, standing.folding);
    const auto word_of = [&](const Bitmaps& all, const Suspect& each) {
        return all[batch.first + each.position.set_in_batch()] + (standing.folding.folded(each.at) >> 6);
    };
    for (const Suspect& each : lost)
        for (const Bitmaps& all : {standing.escapes, standing.losses}) __builtin_prefetch(word_of(all, each));
    std::size_t end = losses.size();
    losses.resize(end + lost.size());
    for (const Suspect& each : lost) {
        Word* const known = word_of(standing.losses, each);
        const Word fresh = Word{1} << (each.at & 63) & ~*known & ~*word_of(standing.escapes, each);
        *known |= fresh;
        losses[end] = each.position;
        end += fresh != 0;
    }
    losses.resize(end);
}

}  // namespace millwright::solver
