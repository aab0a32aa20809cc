#include "solver/workbench.hpp"

#include <utility>

#include "rules/moves.hpp"
#include "support/hot.hpp"

namespace millwright::solver {
namespace {

// For each symmetry, the points that come before the image of each in the order of index bits.
constexpr auto before_the_image = [] {
    std::array<std::array<PointSet, point_count>, all_symmetries.size()> all{};
    for (const Symmetry symmetry : all_symmetries)
        for (const Point point : all_points)
            all[static_cast<int>(symmetry)][index(point)] = points_before(transformed(point, symmetry));
    return all;
}();

PointSet set_after(PointSet outer, Point from, Point to) { return (outer - from) | to; }

}  // namespace

Successor::Successor(PointSet outer, Move move)
    : from(move.from), to(move.to), closes_mill(move.exists() && millwright::closes_mill(outer, move)) {
    const Canonical next = canonical(set_after(outer, from, to));
    number = number_of(next.set);
    symmetry = next.symmetry;
}

void add_successors(PointSet outer, Phase phase, Successors& all) {
    for (const Point to : all_points - outer) {
        if (phase == Phase::placing) {
            all.emplace_back(outer, Move{Point::none, to});
            continue;
        }
        for (const Point from : phase == Phase::flying ? outer : outer & neighbours(to))
            all.emplace_back(outer, Move{from, to});
    }
}

// Without a branch that depends on the bits: each pass takes one from every word that has any left.
MILLWRIGHT_HOT std::span<const Index> bits_of(const Word* bitmap, std::size_t words) {
    thread_local std::vector<std::pair<Word, Index>> rest;
    thread_local std::vector<Index> places;
    if (rest.size() < words) rest.resize(words);
    auto* const left = rest.data();
    std::size_t busy = 0, count = 0;
    for (Index word = 0; word < words; ++word) {
        left[busy] = {bitmap[word], 64 * word};
        busy += bitmap[word] != 0;
    }
    while (busy > 0) {
        if (places.size() < count + busy) places.resize(2 * (count + busy));
        Index* const all = places.data();
        for (const auto [bits, first] : std::span(left, std::exchange(busy, 0))) {
            all[count++] = first + std::countr_zero(bits);
            left[busy] = {bits & (bits - 1), first};
            busy += !std::has_single_bit(bits);
        }
    }
    return std::span(places).first(count);
}

// Each buffer has room for the bitmap of a set with one man less, and a margin that keeps them off one cache set.
Workbench::Workbench(Rules rules, int outer_men)
    : rules_(rules),
      memory_(4, 2 * bitmap_words(outer_men) + 72),
      scratch_(memory_.first(), 4, 2 * bitmap_words(outer_men) + 72) {}

void Workbench::take_up(PointSet outer, Sizes sizes, std::optional<Folding> folding) {
    outer_ = outer;
    victims_ = rules_.capturable(outer);
    frame_ = Frame(outer);
    points_ = frame_.points();
    sizes_ = sizes;
    folding_ = folding;
    words_ = folding ? folding->words() : bitmap_words(outer.size());
    std::fill_n(found(), words_, 0);
}

// The point left and the point entered share one index bit, which must be 0.
void Workbench::add_pull(const Word* source, const Successor& move, int most, bool inverts) {
    const PointSet there = transformed(set_after(outer_, move.from, move.to), move.symmetry);
    const auto slot_there = [&](Point point) {
        return static_cast<std::uint8_t>(
            (before_the_image[static_cast<int>(move.symmetry)][index(point)] - there).size());
    };
    const int bits = frame_.bits(), bits_there = index_bits(there.size());
    Pull& pull = pulls_.emplace_back();
    pull.source = source;
    pull.shape = folding_ ? shape() : Shape{std::max(bits, bits_there), 0, most};
    if (move.closes_mill && !folding_) pull.taker = there;
    Remap& map = pull.map;
    map.zero = move.to == Point::none ? bits : frame_.slot(move.to);
    map.inverts = inverts;
    map.folded = folding_.has_value();
    for (int slot = 0; slot < bits; ++slot) map.from[slot] = slot_there(points_[slot]);
    map.from[map.zero] = move.from == Point::none ? static_cast<std::uint8_t>(bits_there) : slot_there(move.from);
}

void Workbench::make_pulls(Word* target, const Word* needed_next) {
    const auto source_of = [](const Pull& pull) { return Prefetch(pull.source, pull.shape, pull.map); };
    if (!pulls_.empty()) source_of(pulls_.front()).advance();
    for (const Pull& pull : pulls_) {
        if (pull.taker) take_a_man(scratch_[1], pull.source, *pull.taker);
        remap(target, pull.taker ? scratch_[1] : pull.source, pull.shape, pull.map, {scratch_[2], scratch_[3]},
              &pull == &pulls_.back() ? Prefetch(needed_next, shape()) : source_of(*std::next(&pull)));
    }
    pulls_.clear();
}

void Workbench::take_a_man(Word* target, const Word* losses, PointSet outer) {
    const Frame frame(outer);
    std::fill_n(target, folding_ ? words_ : bitmap_words(outer.size()), 0);
    const bool mills_protect = rules_.do_mills_protect();
    std::size_t count = 0;
    for (const Point man : all_points - outer)
        transfers_[count++] = {.remove = 1U << frame.slot(man),
                               .unless = mills_protect ? frame.partners(man) : Transfer().unless};
    spread(target, losses, folding_ ? shape() : Shape{frame.bits(), 0, sizes_.most},
           std::span(transfers_).first(count));

    const auto add_if_lost = [&](PointSet men, PointSet left) {
        if (has_bit(losses, place_of(frame.index(left)))) set_bit(target, place_of(frame.index(men)));
    };
    const auto take_from = [&](PointSet men) {
        if (men.size() < sizes_.least) return;
        const PointSet victims = rules_.capturable(men);
        for (const Point victim : victims) add_if_lost(men, men - victim);
        if (victims.empty() && !folding_) add_if_lost(men, men);
    };
    take_from(PointSet());
    if (mills_protect) for_each_all_in_mills(outer, sizes_.most, take_from);
}

void Workbench::add_wins(std::span<const Successor> moves, const Bitmaps& losses, const Word* needed_next) {
    for (const Successor& move : moves) add_pull(losses[move.number], move, sizes_.most, false);
    make_pulls(found(), needed_next);
}

// Three men have few arrangements, so flights are followed one by one: two men stay, and the third lands anywhere.
MILLWRIGHT_HOT void Workbench::add_flights(const Word* arrivals, bool takes) {
    const Index kept = place_of(~Index{0});
    const int bits = frame_.bits();
    std::array<Index, 1536> all;  // there are 1,330 with three outer men
    std::size_t count = 0;
    const auto try_arrival = [&](Index men) {
        all[count] = men;
        count += has_bit(arrivals, men & kept);
    };
    if (takes) {
        for (const PointSet line : mill_lines)
            if ((line & outer_).empty()) try_arrival(frame_.index(line));
    } else {
        for (Index c = 4; c < 1U << bits; c *= 2)
            for (Index b = 2; b < c; b *= 2)
                for (Index a = 1; a < b; a *= 2) try_arrival(a | b | c);
    }

    std::array<std::array<Index, point_count>, point_count> landings{};  // by the two that stay
    for (const Index men : std::span(all).first(count)) {
        const int a = std::countr_zero(men), b = std::countr_zero(men & (men - 1)), c = std::bit_width(men) - 1;
        landings[b][c] |= 1U << a;
        landings[a][c] |= 1U << b;
        landings[a][b] |= 1U << c;
    }
    for (const PointSet line : mill_lines) {
        if (takes || victims_.empty() || (line & outer_).any()) continue;
        for (const Point last : line) {
            const Index pair = frame_.index(line - last);
            landings[std::countr_zero(pair)][std::bit_width(pair) - 1] &= ~frame_.index(last);
        }
    }
    Word* const escapes = found();
    for (int high = 1; high < bits; ++high)
        for (int low = 0; low < high; ++low) {
            const Index pair = 1U << low | 1U << high, places = landings[low][high];
            if (places == 0) continue;
            const Index origins = ((1U << bits) - 1) & ~pair & ~(std::has_single_bit(places) ? places : 0);
            for (Index rest = origins; rest != 0; rest &= rest - 1) set_bit(escapes, (pair | (rest & -rest)) & kept);
        }
}

void Workbench::add_escapes(const Word* arrivals, Phase inner_phase, bool takes, std::span<Prefetch> needed_next) {
    const bool places = inner_phase == Phase::placing;
    if (!places && rules_.flies(sizes_.least)) add_flights(arrivals, takes);
    if (!places && rules_.flies(sizes_.most)) return;

    std::size_t count = 0;
    for (const Point to : all_points - outer_) {
        const Index add = 1U << frame_.slot(to);
        const auto [first, second] = victims_.any() ? frame_.partners(to) : Transfer().unless;
        const auto add_move = [&](Index from) {
            if (!takes) {
                transfers_[count++] = {
                    add, from, 0, {first & from ? Frame::never : first, second & from ? Frame::never : second}};
                return;
            }
            for (const Index partners : {first, second}) {
                transfers_[count] = {add, from, partners};
                count += (partners & (from | Frame::never)) == 0;
            }
        };
        if (places)
            add_move(0);
        else
            for (const Point from : neighbours(to) - outer_) add_move(1U << frame_.slot(from));
    }
    spread(found(), arrivals, shape(), std::span(transfers_).first(count), needed_next);
}

std::span<const Word> Workbench::with_a_mill(const Word* bitmap) {
    Word* const target = blank();
    std::size_t count = 0;
    for (const PointSet line : mill_lines)
        if ((line & outer_).empty()) transfers_[count++] = {.with = frame_.index(line)};
    spread(target, bitmap, shape(), std::span(transfers_).first(count));
    return {target, words_};
}

void Workbench::add_quiet_escapes(const Word* wins, Phase inner_phase, std::span<Prefetch> needed_next) {
    invert(scratch_[1], wins, shape());
    add_escapes(scratch_[1], inner_phase, false, needed_next);
}

void Workbench::add_capture_escapes(const Plane& fewer, Phase inner_phase, const Word* needed_next) {
    if (victims_.empty()) return;
    bool all_escape = fewer.empty();
    for (const Point victim : all_escape ? PointSet() : victims_) {
        const Successor smaller(outer_, {.from = victim});
        all_escape |= fewer.largest[smaller.number] < 3;  // too few for a mill
        add_pull(fewer[smaller.number], smaller, sizes_.most + (inner_phase == Phase::placing), true);
    }
    if (all_escape) pulls_.clear();
    Word* const arrivals = scratch_[1];
    std::fill_n(arrivals, words_, all_escape ? ~Word{0} : 0);
    make_pulls(arrivals, needed_next);
    add_escapes(arrivals, inner_phase, true);
}

}  // namespace millwright::solver
