#include "solver/listed.hpp"

namespace millwright::solver {
namespace {

// Two neighbouring points, and the other line through each, which a slide between them may close.
struct Edge {
    PointSet ends;
    std::array<PointSet, 2> lines;

    // With a man on one of its ends.
    bool is_in_a_mill(PointSet men) const { return int{men.covers(lines[0])} | int{men.covers(lines[1])}; }
};

// A set of edges, each at the bit of the point from which it runs clockwise, or one board higher if it runs inward.
using Edges = std::uint64_t;

constexpr auto edges = [] {
    std::array<Edge, 64> all{};
    const auto edge = [](Point one, PointSet other) {
        const PointSet ends = other | one;
        const auto across = [&](Point end) { return lines_through(end)[lines_through(end)[0].covers(ends)]; };
        return Edge{ends, {across(one), across(other.first())}};
    };
    for (const Point point : all_points) {
        all[index(point)] = edge(point, clockwise(point));
        if (inward(point).any()) all[point_count + index(point)] = edge(point, inward(point));
    }
    return all;
}();

// Those with one of the men on one end, and nobody on the other.
Edges slides_of(PointSet men, PointSet empty) {
    const PointSet around = (men & anticlockwise(empty)) | (empty & anticlockwise(men));
    const PointSet across = (men & outward(empty)) | (empty & outward(men));
    return around.bits() | Edges{across.bits()} << point_count;
}

PointSet slid(PointSet men, const Edge& edge) { return PointSet(men.bits() ^ edge.ends.bits()); }

// Where the bit of a listed position lies.
class Finder {
public:
    Finder(const Batch& batch, Folding folding) : batch_(batch), folding_(folding) {}

    PointSet outer(Listed each) const { return batch_.set(batch_.first + each.set_in_batch()); }
    Word* bitmap(const Bitmaps& all, Listed each) const { return all[batch_.first + each.set_in_batch()]; }
    Index at(Listed each) const { return folding_.folded(index_of(outer(each), each.inner())); }

private:
    Batch batch_;
    Folding folding_;
};

// A position that is lost unless one of its untried slides escapes.
struct Suspect {
    Listed position;
    Edges untried;
};

}  // namespace

void take_back(const Successor& move, std::span<const Listed> losses, int set_in_batch, List& reached) {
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

void keep_new_wins(const Batch& batch, const Standing& standing, List& reached) {
    const Finder finder(batch, standing.folding);
    const Bitmaps wins = standing.wins;
    thread_local std::vector<Index> places;
    places.resize(reached.size());
    for (std::size_t i = 0; i < reached.size(); ++i) {
        places[i] = finder.at(reached[i]);
        __builtin_prefetch(finder.bitmap(wins, reached[i]) + (places[i] >> 6));
    }
    std::size_t fresh = 0;
    for (std::size_t i = 0; i < reached.size(); ++i) {
        Word* const bitmap = finder.bitmap(wins, reached[i]);
        reached[fresh] = reached[i];
        fresh += !has_bit(bitmap, places[i]);
        set_bit(bitmap, places[i]);
    }
    reached.resize(fresh);
}

void follow_wins(Rules rules, const Batch& batch, const Standing& standing, std::span<const Listed> wins,
                 List& losses) {
    if (wins.empty()) return;
    const Finder finder(batch, standing.folding);
    std::uint64_t has_victims = 0;  // by set
    for (int number = batch.first; number < batch.end; ++number)
        has_victims |= std::uint64_t{rules.can_take_one_of(batch.set(number))} << (number - batch.first);
    const auto takes = [&](Listed arrival, const Edge& edge) {
        return (has_victims >> arrival.set_in_batch() & int{edge.is_in_a_mill(arrival.inner())}) != 0;
    };

    thread_local std::vector<Suspect> room;
    thread_local std::vector<Index> places;
    std::size_t count = 0;
    for (const Listed won : wins) {
        if (room.size() < count + edges.size()) room.resize(2 * count + edges.size());
        Suspect* const suspects = room.data();
        const PointSet free = all_points - finder.outer(won);
        for (Edges rest = slides_of(won.inner(), free - won.inner()); rest != 0; rest &= rest - 1) {
            const Edge& edge = edges[std::countr_zero(rest)];
            const PointSet men = slid(won.inner(), edge);
            // The slide that was taken back is known to lose. It is tried again only if there is no other.
            const Edges all = slides_of(men, free - men), others = all & ~(rest & -rest);
            suspects[count] = {{won.set_in_batch(), men}, others != 0 ? others : all};
            count += !takes(won, edge);
        }
    }

    // Each pass tries one more slide of every suspect.
    Suspect* const suspects = room.data();
    thread_local List lost;
    lost.resize(count + 1);
    places.resize(count);
    std::size_t lost_count = 0;
    const Bitmaps won = standing.wins;
    while (count > 0) {
        constexpr Index no_matter = 1U << 31;
        for (std::size_t i = 0; i < count; ++i) {
            const Listed position = suspects[i].position;
            const Edge& edge = edges[std::countr_zero(suspects[i].untried)];
            const Listed next(position.set_in_batch(), slid(position.inner(), edge));
            const Index at = finder.at(next);
            __builtin_prefetch(finder.bitmap(won, position) + (at >> 6));
            places[i] = at | (takes(next, edge) ? no_matter : 0);
        }
        std::size_t kept = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const Suspect each{suspects[i].position, suspects[i].untried & (suspects[i].untried - 1)};
            const int loses =
                int{has_bit(finder.bitmap(won, each.position), places[i] & ~no_matter)} | int{places[i] >= no_matter};
            suspects[kept] = each;
            kept += loses & int{each.untried != 0};
            lost[lost_count] = each.position;
            lost_count += loses & int{each.untried == 0};
        }
        count = kept;
    }

    for (std::size_t i = 0; i < lost_count; ++i) {
        places[i] = finder.at(lost[i]);
        for (const Bitmaps& all : {standing.escapes, standing.losses})
            __builtin_prefetch(finder.bitmap(all, lost[i]) + (places[i] >> 6));
    }
    std::size_t end = losses.size();
    losses.resize(end + lost_count);
    for (std::size_t i = 0; i < lost_count; ++i) {
        Word& word = finder.bitmap(standing.losses, lost[i])[places[i] >> 6];
        const Word fresh =
            Word{1} << (places[i] & 63) & ~word & ~finder.bitmap(standing.escapes, lost[i])[places[i] >> 6];
        word |= fresh;
        losses[end] = lost[i];
        end += fresh != 0;
    }
    losses.resize(end);
}

}  // namespace millwright::solver
