#include "solver/workbench.hpp"

#include <algorithm>

#include "rules/moves.hpp"

namespace millwright::solver {
namespace {

constexpr int flying_men = 3;

constexpr auto point_images = [] {
    std::array<std::array<std::uint8_t, point_count>, all_symmetries.size()> images{};
    for (const Symmetry symmetry : all_symmetries)
        for (const Point point : all_points)
            images[static_cast<int>(symmetry)][index(point)] = static_cast<std::uint8_t>(transformed(point, symmetry));
    return images;
}();

PointSet set_after(PointSet outer, Point from, Point to) { return (outer - from) | to; }

// The sets in which every man stands in a mill, as unions of the lines from `first` on.
void for_each_union(std::span<const Index> lines, Index so_far, int most, const auto& visit) {
    for (std::size_t first = 0; first < lines.size(); ++first) {
        const Index men = so_far | lines[first];
        if (men == so_far || std::popcount(men) > most) continue;
        visit(men);
        for_each_union(lines.subspan(first + 1), men, most, visit);
    }
}

}  // namespace

Successor::Successor(PointSet outer, Move move)
    : from(move.from), to(move.to), closes_mill(move.exists() && millwright::closes_mill(outer, move)) {
    const Canonical next = canonical(set_after(outer, from, to));
    number = number_of(next.set);
    symmetry = next.symmetry;
}

std::vector<Successor> successors_of(PointSet outer, Phase phase) {
    std::vector<Successor> all;
    for (const Point to : all_points - outer) {
        if (phase == Phase::placing) {
            all.emplace_back(outer, Move{Point::none, to});
            continue;
        }
        for (const Point from : phase == Phase::flying ? outer : outer & neighbours(to))
            all.emplace_back(outer, Move{from, to});
    }
    return all;
}

// Each buffer has room for the bitmap of a set with one man less, and a margin that keeps them off one cache set.
Workbench::Workbench(int outer_men) : scratch_(4, 2 * bitmap_words(outer_men) + 72) {}

void Workbench::take_up(PointSet outer, Sizes sizes) {
    outer_ = outer;
    frame_ = Frame(outer);
    sizes_ = sizes;
    folding_.reset();
    words_ = bitmap_words(outer.size());
    std::fill_n(found(), words_, 0);
}

void Workbench::take_up(PointSet outer, Folding folding) {
    outer_ = outer;
    frame_ = Frame(outer);
    sizes_ = {folding.size, folding.size};
    folding_ = folding;
    words_ = folding.words();
    std::fill_n(found(), words_, 0);
}

// Renumbers a successor's bitmap into ours. The point left and the point entered share one index bit, which must be 0.
void Workbench::pull(Word* target, const Word* source, const Successor& move, int most, bool inverts) {
    const auto& image = point_images[static_cast<int>(move.symmetry)];
    std::array<std::uint8_t, point_count> slot_there;
    std::uint8_t bits_there = 0;
    for_each_free_point(transformed(set_after(outer_, move.from, move.to), move.symmetry),
                        [&](Point point) { slot_there[index(point)] = bits_there++; });

    Remap map{.zero = move.to == Point::none ? frame_.bits : std::countr_zero(frame_.bit[index(move.to)]),
              .inverts = inverts,
              .folded = folding_.has_value()};
    for (int slot = 0; slot < frame_.bits; ++slot)
        if (slot != map.zero) map.from[slot] = slot_there[image[index(frame_.point[slot])]];
    map.from[map.zero] = move.from == Point::none ? bits_there : slot_there[image[index(move.from)]];
    remap(target, source, folding_ ? shape() : Shape{std::max<int>(frame_.bits, bits_there), 0, most}, map,
          {scratch_[2], scratch_[3]});
}

void Workbench::take_a_man(Word* target, const Word* losses, PointSet outer) {
    const Frame frame(outer);
    std::fill_n(target, folding_ ? words_ : bitmap_words(outer.size()), 0);
    transfers_.clear();
    for (int slot = 0; slot < frame.bits; ++slot)
        transfers_.push_back({.remove = 1U << slot, .unless = frame.partners[slot]});
    spread(target, losses, folding_ ? shape() : Shape{frame.bits, 0, sizes_.most}, transfers_);

    std::array<Index, mill_lines.size()> lines;
    std::size_t count = 0;
    for (const PointSet line : mill_lines)
        if ((line & outer).empty()) lines[count++] = frame.index(line);
    for_each_union(std::span(lines).first(count), 0, sizes_.most, [&](Index men) {
        if (std::popcount(men) < sizes_.least) return;
        for_each_slot(men, [&](int slot) {
            if (has_bit(losses, place_of(men ^ 1U << slot))) set_bit(target, place_of(men));
        });
    });
    if (has_bit(losses, 0)) set_bit(target, 0);  // no man on the board to take
}

void Workbench::add_wins(const Successor& move, const Bitmaps& losses) {
    const Word* source = losses[move.number];
    if (move.closes_mill) {
        take_a_man(scratch_[1], source, transformed(set_after(outer_, move.from, move.to), move.symmetry));
        source = scratch_[1];
    }
    pull(found(), source, move, sizes_.most);
}

// Three men have few arrangements, so flights are followed one by one: two men stay, and the third lands anywhere.
void Workbench::add_flights(const Word* arrivals, bool closing) {
    std::array<std::array<Index, point_count>, point_count> landings{};
    const Index kept = place_of(~Index{0});
    for (int c = 2; c < frame_.bits; ++c)
        for (int b = 1; b < c; ++b) {
            const Index pair = 1U << b | 1U << c;
            Index arrived = 0;
            for (int a = 0; a < b; ++a) arrived |= Index{has_bit(arrivals, (pair | 1U << a) & kept)} << a;
            Index mill = 0;
            for (const Index partners : frame_.partners[c])
                if ((partners >> b & 1) != 0) mill = partners & ~pair;
            arrived &= closing ? mill : ~mill;
            landings[b][c] |= arrived;
            for_each_slot(arrived, [&](int a) {
                landings[a][b] |= 1U << c;
                landings[a][c] |= 1U << b;
            });
        }
    Word* const escapes = found();
    for (int c = 2; c < frame_.bits; ++c)
        for (int b = 1; b < c; ++b)
            for (int a = 0; a < b; ++a) {
                const Index men = 1U << a | 1U << b | 1U << c;
                const bool escapes_here = ((landings[a][b] | landings[a][c] | landings[b][c]) & ~men) != 0;
                escapes[(men & kept) >> 6] |= Word{escapes_here} << (men & kept & 63);
            }
}

void Workbench::add_escapes(const Word* arrivals, Phase inner_phase, bool closing) {
    const bool places = inner_phase == Phase::placing;
    if (!places && sizes_.least <= flying_men) add_flights(arrivals, closing);
    if (!places && sizes_.most <= flying_men) return;

    transfers_.clear();
    const auto add_move = [&](Index from, int to) {
        Transfer transfer{.add = 1U << to, .remove = from};
        for (int way = 0; way < 2; ++way) {
            const Index partners = frame_.partners[to][way];
            if (partners & (from | Frame::never)) continue;
            if (closing) transfers_.push_back({transfer.add, from, partners});
            transfer.unless[way] = partners;
        }
        if (!closing) transfers_.push_back(transfer);
    };
    for (int to = 0; to < frame_.bits; ++to) {
        if (places)
            add_move(0, to);
        else
            for_each_slot(frame_.neighbours[to], [&](int from) { add_move(1U << from, to); });
    }
    spread(found(), arrivals, shape(), transfers_);
}

void Workbench::add_quiet_escapes(const Word* wins, Phase inner_phase) {
    std::transform(wins, wins + words_, scratch_[1], std::bit_not());
    add_escapes(scratch_[1], inner_phase, false);
}

void Workbench::add_capture_escapes(const Word* wins, const Plane& fewer, Phase inner_phase) {
    Word* arrivals = scratch_[1];
    if (outer_.empty()) {
        std::transform(wins, wins + words_, arrivals, std::bit_not());
    } else if (fewer.empty()) {
        std::fill_n(arrivals, words_, ~Word{0});
    } else {
        std::fill_n(arrivals, words_, 0);
        for (const Point victim : capturable(outer_)) {
            const Successor smaller(outer_, {.from = victim});
            pull(arrivals, fewer[smaller.number], smaller, sizes_.most + (inner_phase == Phase::placing), true);
        }
    }
    add_escapes(arrivals, inner_phase, true);
}

}  // namespace millwright::solver
