#include "solver/kernels.hpp"

#include <optional>

// The kernels need a vector width known at compile time, and gain nothing from the variants of one width.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3_ZEN4 | HWY_AVX3_SPR | HWY_AVX10_2 | HWY_ALL_SVE | HWY_RVV)
#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_TARGET_INCLUDE "solver/kernels.cpp"
#include <hwy/foreach_target.h>
// Highway compiles this file once for each instruction set, through the include above.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace millwright::solver::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// An index's low bits choose a bit within one vector; its high bits choose the vector.
constexpr hn::CappedTag<Word, 8> tag;
using Vector = hn::Vec<decltype(tag)>;
constexpr int lanes = hn::MaxLanes(tag);
constexpr int low_bits = 6 + std::countr_zero(unsigned{lanes});
constexpr Index low_mask = (1U << low_bits) - 1;

// Left uninitialised, as the kernels fill arrays of them for every transfer.
struct alignas(lanes * sizeof(Word)) Pattern {
    std::array<Word, lanes> words;
};

constexpr Pattern pattern_where(const auto& holds) {
    Pattern pattern{};
    for (Index at = 0; at <= low_mask; ++at) pattern.words[at >> 6] |= Word{holds(at)} << (at & 63);
    return pattern;
}

// Two small tables in place of one large one: for the bits that choose within a word, and those that choose the word.
constexpr auto in_word_having = [] {
    std::array<Word, 64> words{};
    for (Index bits = 0; bits < 64; ++bits)
        for (Index at = 0; at < 64; ++at) words[bits] |= Word{(at & bits) == bits} << at;
    return words;
}();

constexpr auto lanes_having = [] {
    std::array<Pattern, lanes> patterns;
    for (Index bits = 0; bits < lanes; ++bits)
        patterns[bits] = pattern_where([&](Index at) { return (at >> 6 & bits) == bits; });
    return patterns;
}();

// The last is for all the high bits.
constexpr auto having_bit = [] {
    std::array<Pattern, low_bits + 1> patterns;
    for (int bit = 0; bit <= low_bits; ++bit)
        patterns[bit] = pattern_where([&](Index at) { return (at >> bit & 1) != 0; });
    return patterns;
}();

constexpr std::array of_parity{pattern_where([](Index at) { return std::popcount(at) % 2 == 0; }),
                               pattern_where([](Index at) { return std::popcount(at) % 2 == 1; })};

// By point_count plus the count, which may be negative.
constexpr auto having_fewer = [] {
    std::array<Pattern, 2 * point_count + 2> patterns;
    for (int count = -point_count; count <= point_count + 1; ++count)
        patterns[point_count + count] = pattern_where([&](Index at) { return std::popcount(at) < count; });
    return patterns;
}();

HWY_INLINE Vector load(const Pattern& pattern) { return hn::Load(tag, pattern.words.data()); }

HWY_INLINE void store(Vector vector, Pattern& pattern) { hn::Store(vector, tag, pattern.words.data()); }

HWY_INLINE Vector all_if(bool holds) { return hn::Set(tag, Word{0} - holds); }

HWY_INLINE Vector having_all(Index bits) {
    return hn::And(hn::Set(tag, in_word_having[bits & 63]), load(lanes_having[(bits & low_mask) >> 6]));
}

HWY_INLINE Vector having_low(Index bit) { return load(having_bit[std::countr_zero(bit | (low_mask + 1))]); }
HWY_INLINE Vector lacking(Index bit) { return hn::Not(having_low(bit)); }

// The places in the vector `at` whose index has from `least` to `most` bits.
HWY_INLINE Vector of_sizes(Index at, int least, int most) {
    const Pattern* fewer = &having_fewer[point_count - std::popcount(at)];
    return hn::AndNot(load(fewer[least]), load(fewer[most + 1]));
}

constexpr std::ptrdiff_t word_of(Index at) { return at >> 6; }

// The vectors of a bitmap whose high bits include `with` and avoid `without`, each named by its first index.
struct Vectors {
    Index free, with;
    int spare;

    Vectors(Shape shape, Index with_bits, Index without)
        : free(((1U << shape.bits) - 1) & ~(with_bits | without | low_mask)),
          with(with_bits & ~low_mask),
          spare(shape.most - std::popcount(with)) {}

    // Leaves the lowest such free bit to the caller. 0 if there is none.
    Index take_bit_outside(Index bits) {
        const Index bit = free & ~bits & -(free & ~bits);
        free ^= bit;
        return bit;
    }
};

// A macro, because a lambda would not inherit the instruction set on every compiler.
// NOLINTBEGIN(bugprone-macro-parentheses): `at` is a name being declared
#define FOR_EACH_VECTOR(at, vectors)                                                    \
    for (Index rest = (vectors).free, at = rest | (vectors).with, more = 1; more != 0;  \
         more = rest, rest = (rest - 1) & (vectors).free, (at) = rest | (vectors).with) \
        if (std::popcount(rest) <= (vectors).spare)
// NOLINTEND(bugprone-macro-parentheses)

// Whether each `unless` applies depends on the high bits too: one mask for each of the four cases.
HWY_INLINE void store_masks(Vector base, Vector has_first, Vector has_second, Pattern* masks) {
    store(base, masks[0]);
    store(hn::AndNot(has_first, base), masks[1]);
    store(hn::AndNot(has_second, base), masks[2]);
    store(hn::AndNot(hn::Or(has_first, has_second), base), masks[3]);
}

// The top bit, which a folded bitmap leaves out, depends on whether the high bits are odd in number. That doubles the
// cases, for a transfer that names it. Returns whether it does.
HWY_INLINE bool find_masks(const Transfer& transfer, Shape shape, std::array<Pattern, 8>& masks) {
    const Index top = 1U << shape.bits, needed = transfer.remove | transfer.with;
    const auto [first, second] = transfer.unless;
    const Vector base = hn::AndNot(having_low(transfer.add), having_all(needed));
    const Vector has_first = having_all(first), has_second = having_all(second);
    if (((transfer.add | needed | first | second) & top) == 0) {
        store_masks(base, has_first, has_second, masks.data());
        return false;
    }
    for (std::size_t odd = 0; odd < 2; ++odd) {
        const Vector set = load(of_parity[(shape.least + odd) & 1]), clear = hn::Not(set);
        const Vector barred = hn::OrAnd(hn::And(clear, all_if((needed & top) != 0)), set, all_if(transfer.add == top));
        store_masks(hn::AndNot(barred, base), hn::AndNot(hn::And(clear, all_if((first & top) != 0)), has_first),
                    hn::AndNot(hn::And(clear, all_if((second & top) != 0)), has_second), &masks[4 * odd]);
    }
    return true;
}

// Within each word.
enum class Shift { none, down, up };

template <Shift shift>
HWY_INLINE void add_shifted(Word* target, const Word* source, Vector distance, Vector mask) {
    Vector bits = hn::LoadU(tag, source);
    if constexpr (shift == Shift::down) bits = hn::Shr(bits, distance);
    if constexpr (shift == Shift::up) bits = hn::Shl(bits, distance);
    hn::Store(hn::OrAnd(hn::Load(tag, target), bits, mask), tag, target);
}

template <Shift shift>
HWY_INLINE void make_transfer(Word* HWY_RESTRICT target, const Word* HWY_RESTRICT source, Shape shape,
                              const Transfer& transfer, int bits_apart) {
    const Index top = 1U << shape.bits;
    const Index add = transfer.add & ~top;
    const Index first = transfer.unless[0] & ~low_mask & ~top;
    const Index second = transfer.unless[1] & ~low_mask & ~top;
    std::array<Pattern, 8> masks;
    const int names_top = find_masks(transfer, shape, masks);

    const Word* moved = source + word_of(add) - word_of(transfer.remove & ~top);
    const Vector distance = hn::Set(tag, bits_apart);
    // Choosing a mask costs more than using it, so it serves eight vectors that differ in bits of no account.
    Vectors vectors(shape, (transfer.remove | transfer.with) & ~top, add);
    const Index named = first | second;
    const std::ptrdiff_t near = word_of(vectors.take_bit_outside(named));
    const std::ptrdiff_t far = word_of(vectors.take_bit_outside(named));
    const std::ptrdiff_t furthest = word_of(vectors.take_bit_outside(named));
    FOR_EACH_VECTOR(at, vectors) {
        const int which = ((first & ~at) == 0) + 2 * ((second & ~at) == 0) + 4 * (std::popcount(at) & names_top);
        const Vector even = load(masks[which]), odd = load(masks[which ^ 4 * names_top]);
        const Word* from = moved + word_of(at);
        Word* to = target + word_of(at);
        add_shifted<shift>(to, from, distance, even);
        if (near == 0) continue;
        add_shifted<shift>(to + near, from + near, distance, odd);
        if (far == 0) continue;
        add_shifted<shift>(to + far, from + far, distance, odd);
        add_shifted<shift>(to + near + far, from + near + far, distance, even);
        if (furthest == 0) continue;
        from += furthest;
        to += furthest;
        add_shifted<shift>(to, from, distance, odd);
        add_shifted<shift>(to + near, from + near, distance, even);
        add_shifted<shift>(to + far, from + far, distance, even);
        add_shifted<shift>(to + near + far, from + near + far, distance, odd);
    }
}

void spread(Word* HWY_RESTRICT target, const Word* HWY_RESTRICT source, Shape shape,
            std::span<const Transfer> transfers, std::span<Prefetch> next) {
    for (const Transfer& transfer : transfers) {
        for (Prefetch& each : next) each.advance(static_cast<int>(transfers.size()));
        const int apart = static_cast<int>(transfer.add & 63) - static_cast<int>(transfer.remove & 63);
        if (apart == 0)
            make_transfer<Shift::none>(target, source, shape, transfer, 0);
        else if (apart > 0)
            make_transfer<Shift::down>(target, source, shape, transfer, apart);
        else
            make_transfer<Shift::up>(target, source, shape, transfer, -apart);
    }
}

// Exchanges two index bits, of which at least `low` lies within a vector. Vectors with a bit of `skip` are left out.
void swap_bits(Word* HWY_RESTRICT target, const Word* HWY_RESTRICT source, Shape shape, Index low, Index high,
               Index skip) {
    const std::ptrdiff_t reach = word_of(high) - word_of(low);
    const Vectors vectors(shape, 0, high | skip);
    if (high > low_mask) {
        const Vector has_low = having_all(low);
        const int shift = static_cast<int>(low & 63);
        FOR_EACH_VECTOR(at, vectors) {
            const Word* first = source + word_of(at);
            const Word* second = first + word_of(high);
            const Vector raised = hn::ShiftLeftSame(hn::LoadU(tag, first + reach), shift);
            const Vector lowered = hn::ShiftRightSame(hn::LoadU(tag, second - reach), shift);
            hn::Store(hn::BitwiseIfThenElse(has_low, raised, hn::Load(tag, first)), tag, target + word_of(at));
            hn::Store(hn::BitwiseIfThenElse(has_low, hn::Load(tag, second), lowered), tag, target + word_of(at | high));
        }
        return;
    }
    const Vector from_above = hn::And(having_all(low), lacking(high));
    const Vector from_below = hn::And(having_all(high), lacking(low));
    const Vector kept = hn::Not(hn::Or(from_above, from_below));
    const int shift = static_cast<int>(high & 63) - static_cast<int>(low & 63);
    const std::ptrdiff_t rightward = shift >= 0 ? reach : -reach;
    const Vector right_mask = shift >= 0 ? from_above : from_below;
    const Vector left_mask = shift >= 0 ? from_below : from_above;
    FOR_EACH_VECTOR(at, vectors) {
        const Word* here = source + word_of(at);
        Vector bits = hn::And(hn::Load(tag, here), kept);
        bits = hn::OrAnd(bits, hn::ShiftRightSame(hn::LoadU(tag, here + rightward), std::abs(shift)), right_mask);
        bits = hn::OrAnd(bits, hn::ShiftLeftSame(hn::LoadU(tag, here - rightward), std::abs(shift)), left_mask);
        hn::Store(bits, tag, target + word_of(at));
    }
}

// Exchanges `bit`, if there is one, with the top bit of a folded bitmap. The two differ where the others number
// shape.least. If the new top bit is `zero`, only what lacks it is kept.
void swap_with_top(Word* HWY_RESTRICT target, const Word* HWY_RESTRICT source, Shape shape, Index bit, Index zero) {
    const Vector has_bit = having_low(bit);
    std::array<Pattern, 2> differing, kept;
    for (int odd = 0; odd < 2; ++odd) {
        store(hn::Xor(load(of_parity[(shape.least + odd) & 1]), has_bit), differing[odd]);
        store(hn::Or(load(of_parity[(shape.most + odd) & 1]), all_if(zero != 1U << shape.bits)), kept[odd]);
    }
    const std::ptrdiff_t reach = word_of(bit);
    const int shift = static_cast<int>(bit & 63);
    const Vectors vectors(shape, 0, zero);
    FOR_EACH_VECTOR(at, vectors) {
        const Word* here = source + word_of(at);
        const Vector flipped =
            bit > low_mask ? hn::Load(tag, source + word_of(at ^ bit))
                           : hn::BitwiseIfThenElse(has_bit, hn::ShiftLeftSame(hn::LoadU(tag, here - reach), shift),
                                                   hn::ShiftRightSame(hn::LoadU(tag, here + reach), shift));
        const Vector bits =
            hn::BitwiseIfThenElse(load(differing[std::popcount(at & ~bit) & 1]), flipped, hn::Load(tag, here));
        hn::Store(hn::And(bits, load(kept[std::popcount(at) & 1])), tag, target + word_of(at));
    }
}

// Where each bit of the target's index now stands in the source's, and the reverse.
struct Places {
    std::array<std::uint8_t, point_count + 1> from, wanted_at;

    Places(const Remap& map, int bits) : from(map.from) {
        for (int bit = 0; bit < bits; ++bit) wanted_at[from[bit]] = static_cast<std::uint8_t>(bit);
    }
    void exchange(int one, int other) {
        std::swap(from[wanted_at[one]], from[wanted_at[other]]);
        std::swap(wanted_at[one], wanted_at[other]);
    }
    // A low bit of the source that belongs among the high ones, and so makes way for the target's `bit`.
    int leaving_for(int bit) const {
        while (wanted_at[bit] < low_bits) bit = (bit + 1) % low_bits;
        return bit;
    }
};

// A vector's bytes can be put in any order at once, on the processors that have an instruction for it.
#if HWY_TARGET == HWY_SSE2 || HWY_TARGET == HWY_EMU128 || HWY_TARGET == HWY_SCALAR
constexpr bool can_shuffle = false;
HWY_INLINE Vector shuffled(Vector bits, Vector) { return bits; }
HWY_INLINE Vector shuffled_within_blocks(Vector bits, Vector) { return bits; }
#else
constexpr bool can_shuffle = true;
HWY_INLINE Vector shuffled(Vector bits, Vector order) {
    constexpr hn::Repartition<std::uint8_t, decltype(tag)> bytes;
    return hn::BitCast(
        tag, hn::TableLookupLanes(hn::BitCast(bytes, bits), hn::IndicesFromVec(bytes, hn::BitCast(bytes, order))));
}
// Of sixteen bytes, which without AVX-512 is several times quicker.
HWY_INLINE Vector shuffled_within_blocks(Vector bits, Vector order) {
    return hn::TableLookupBytes(bits, hn::And(order, hn::Set(tag, ~Word{0} / 255 * 15)));
}
#endif
constexpr int byte_bits = 3, word_bits = 6, block_bits = 7;
enum class Shuffle { none, within_blocks, whole };

// What is left of a remap once every low bit is low: done in registers, on the way to the target.
struct Finish {
    int swaps = 0;  // within each word, to settle the bits that choose within a byte
    std::array<Pattern, byte_bits> masks{}, distances{};
    Shuffle shuffle = Shuffle::none;
    Pattern order{};
};

HWY_INLINE Finish plan_finish(Places& places) {
    Finish finish;
    for (int bit = 0; bit < byte_bits; ++bit) {
        const int other = places.from[bit];
        store(hn::AndNot(having_all(1U << other), having_all(1U << bit)), finish.masks[finish.swaps]);
        store(hn::Set(tag, (1U << other) - (1U << bit)), finish.distances[finish.swaps]);
        finish.swaps += other != bit;
        places.exchange(bit, other);
    }
    Vector order = hn::Zero(tag);
    for (int bit = byte_bits; bit < low_bits; ++bit) {
        order = hn::OrAnd(order, having_all(1U << bit), hn::Set(tag, ~Word{0} / 255 << (places.from[bit] - byte_bits)));
        if (places.from[bit] != bit) finish.shuffle = bit < block_bits ? Shuffle::within_blocks : Shuffle::whole;
    }
    store(order, finish.order);
    return finish;
}

// Vectors go through the registers eight at a time, along three high bits, each of which may trade places with a low
// bit. The other high bits only change which eight are loaded.
constexpr int group_bits = 3, group_size = 1 << group_bits;

// The places that have a low bit in one vector change with those that lack it in its partner.
struct Trade {
    Pattern has_low;
    Pattern way;  // within a word the distance, and else the order of the words
    bool is_within_words;
};

HWY_INLINE void plan_trade(int low, Trade& trade) {
    trade.has_low = having_bit[low];
    trade.is_within_words = low < word_bits;
    const auto across = hn::Xor(hn::Iota(tag, 0), hn::Set(tag, (1U << low) >> word_bits));
    store(trade.is_within_words ? hn::Set(tag, 1U << low) : hn::BitCast(tag, across), trade.way);
}

struct Group {
    int trades = 0;
    std::array<Trade, group_bits> trade;
    std::array<std::ptrdiff_t, group_size> source{}, target{};  // each member's first word
    int unwanted = 0;                                           // the members that would have the zero bit

    // Counting up, the lowest clear bit is set and all below it are cleared: one change of address for each bit.
    int walked_bits = 0;
    std::array<Index, point_count> source_change, target_change;
};

Group plan_group(Places& places, int bits, int zero) {
    Group group;
    int joined = 0;
    const auto join = [&](int high, bool has_source) {
        const int members = 1 << joined++;
        for (int member = 0; member < members; ++member) {
            group.source[members + member] = group.source[member] | Index{has_source} << (high - word_bits);
            group.target[members + member] = group.target[member] | 1U << (places.wanted_at[high] - word_bits);
        }
        if (places.wanted_at[high] == zero) group.unwanted = members;
    };
    Index traded = 0;
    for (int bit = 0; bit < low_bits; ++bit) {
        const int high = places.from[bit];
        if (high < low_bits) continue;
        const int leaving = places.leaving_for(bit);
        plan_trade(leaving, group.trade[group.trades++]);
        places.exchange(leaving, high);
        join(high, bit != zero);
        traded |= 1U << high;
    }
    Index source = 0, target = 0;
    for (int high = low_bits; high < bits; ++high) {
        if ((traded >> high & 1) != 0 || places.wanted_at[high] == zero) continue;
        if (joined < group_bits) {
            join(high, true);
            continue;
        }
        group.source_change[group.walked_bits] = source |= 1U << (high - word_bits);
        group.target_change[group.walked_bits++] = target |= 1U << (places.wanted_at[high] - word_bits);
    }
    group.source_change[group.walked_bits] = group.target_change[group.walked_bits] = 0;
    return group;
}

// NOLINTNEXTLINE(bugprone-macro-parentheses): `member` is a name being declared
#define FOR_EACH_MEMBER(member) HWY_UNROLL(8) for (int member = 0; member < group_size; ++member)

// Each member's partner is `apart` further on.
template <int apart>
HWY_INLINE void trade(Vector* members, const Trade& plan) {
    const Vector has_low = load(plan.has_low);
    if (plan.is_within_words) {
        const Vector distance = load(plan.way);
        FOR_EACH_MEMBER(one) {
            if ((one & apart) != 0) continue;
            const Vector differing = hn::And(hn::Xor(hn::Shl(members[one | apart], distance), members[one]), has_low);
            members[one] = hn::Xor(members[one], differing);
            members[one | apart] = hn::Xor(members[one | apart], hn::Shr(differing, distance));
        }
        return;
    }
    const auto across = hn::IndicesFromVec(tag, load(plan.way));
    FOR_EACH_MEMBER(one) {
        if ((one & apart) != 0) continue;
        const Vector differing =
            hn::And(hn::Xor(hn::TableLookupLanes(members[one | apart], across), members[one]), has_low);
        members[one] = hn::Xor(members[one], differing);
        members[one | apart] = hn::Xor(members[one | apart], hn::TableLookupLanes(differing, across));
    }
}

template <int unwanted>
HWY_INLINE void add_members(Word* first, const Group& group, const Vector* members, Vector mask) {
    FOR_EACH_MEMBER(one) {
        Word* const place = first + group.target[one];
        if ((one & unwanted) == 0) hn::Store(hn::OrAnd(hn::Load(tag, place), members[one], mask), tag, place);
    }
}

void merge(Word* HWY_RESTRICT target, const Word* HWY_RESTRICT source, const Remap& map, int most, const Group& group,
           const Finish& finish, Prefetch next) {
    const Vector mask = lacking(1U << map.zero);
    const Vector flip = all_if(map.inverts);
    Index from = 0, to = 0;
    for (Index count = 1; count <= 1U << group.walked_bits; from ^= group.source_change[std::countr_zero(count)],
               to ^= group.target_change[std::countr_zero(count)], ++count) {
        for (int line = 0; line < lanes; line += Prefetch::lines_in_a_step) next.step();
        if (std::popcount(from) > most) continue;
        Vector members[group_size];  // NOLINT(modernize-avoid-c-arrays): a template would drop the vectors' attributes
        const Word* first = source + from;
        FOR_EACH_MEMBER(one) members[one] = hn::Xor(hn::Load(tag, first + group.source[one]), flip);
        if (group.trades > 0) trade<1>(members, group.trade[0]);
        if (group.trades > 1) trade<2>(members, group.trade[1]);
        if (group.trades > 2) trade<4>(members, group.trade[2]);
        for (int step = 0; step < finish.swaps; ++step) {
            const Vector distance = load(finish.distances[step]);
            HWY_UNROLL(8) for (Vector& bits : members) {
                const Vector differing = hn::And(hn::Xor(hn::Shr(bits, distance), bits), load(finish.masks[step]));
                bits = hn::Xor3(bits, differing, hn::Shl(differing, distance));
            }
        }
        if (finish.shuffle == Shuffle::whole) {
            HWY_UNROLL(8) for (Vector& bits : members) bits = shuffled(bits, load(finish.order));
        } else if (finish.shuffle == Shuffle::within_blocks) {
            HWY_UNROLL(8) for (Vector& bits : members) bits = shuffled_within_blocks(bits, load(finish.order));
        }
        switch (group.unwanted) {
        case 0: add_members<0>(target + to, group, members, mask); break;
        case 1: add_members<1>(target + to, group, members, mask); break;
        case 2: add_members<2>(target + to, group, members, mask); break;
        default: add_members<4>(target + to, group, members, mask); break;
        }
    }
}

// The next two bits of the source to exchange in a pass of its own, if a Group and a Finish cannot do the rest.
std::optional<std::pair<int, int>> next_exchange(const Places& places) {
    for (int bit = 0; bit < (can_shuffle ? byte_bits : low_bits); ++bit)
        if (can_shuffle ? places.from[bit] >= word_bits : places.from[bit] != bit)
            return std::pair(bit, int{places.from[bit]});
    for (int bit = 0, arriving = 0; bit < low_bits; ++bit)
        if (places.from[bit] >= low_bits && ++arriving > group_bits)
            return std::pair(places.leaving_for(bit), int{places.from[bit]});
    return std::nullopt;
}

void remap(Word* target, const Word* source, Shape shape, const Remap& wanted, std::array<Word*, 2> scratch,
           const Prefetch& next) {
    Remap map = wanted;
    if (const int top = shape.bits; map.folded && (map.from[top] != top || map.zero == top)) {
        const Index bit = (1U << map.from[top]) & ~(1U << top);
        for (int slot = 0; slot < top; ++slot)
            if (map.from[slot] == top) std::swap(map.from[slot], map.from[top]);
        swap_with_top(scratch[1], source, shape, bit, 1U << map.from[map.zero]);
        source = scratch[1];
    }

    Places places(map, shape.bits);
    while (const auto bits = next_exchange(places)) {
        swap_bits(scratch[0], source, shape, 1U << bits->first, 1U << bits->second, 1U << places.from[map.zero]);
        source = scratch[0];
        std::swap(scratch[0], scratch[1]);
        places.exchange(bits->first, bits->second);
    }

    const Group group = plan_group(places, shape.bits, map.zero);
    merge(target, source, map, shape.most, group, plan_finish(places), next);
}

void invert(Word* HWY_RESTRICT target, const Word* HWY_RESTRICT source, Shape shape) {
    for (std::ptrdiff_t word = 0; word < word_of(1U << shape.bits); word += lanes)
        hn::Store(hn::Not(hn::Load(tag, source + word)), tag, target + word);
}

void keep_sizes(Word* target, const Word* source, Shape shape, bool inverts) {
    const Vector flip = all_if(inverts);
    for (Index at = 0; at < 1U << shape.bits; at += low_mask + 1)
        hn::Store(hn::And(hn::Xor(hn::Load(tag, source + word_of(at)), flip), of_sizes(at, shape.least, shape.most)),
                  tag, target + word_of(at));
}

void move_sizes(Word* HWY_RESTRICT target, Word* HWY_RESTRICT source, Shape shape) {
    for (Index at = 0; at < 1U << shape.bits; at += low_mask + 1) {
        const Vector bits = hn::Load(tag, source + word_of(at)), wanted = of_sizes(at, shape.least, shape.most);
        hn::Store(hn::And(wanted, bits), tag, target + word_of(at));
        hn::Store(hn::AndNot(wanted, bits), tag, source + word_of(at));
    }
}

template <bool outside>
HWY_INLINE std::size_t keep_new_of(Word* HWY_RESTRICT found, const Word* other, Word* HWY_RESTRICT known, Shape shape) {
    Vector count = hn::Zero(tag);
    for (Index at = 0; at < 1U << shape.bits; at += low_mask + 1) {
        const Vector old = hn::Load(tag, known + word_of(at));
        Vector bits = hn::Load(tag, found + word_of(at));
        if constexpr (outside) bits = hn::Not(hn::Or(bits, hn::Load(tag, other + word_of(at))));
        const Vector fresh = hn::AndNot(old, hn::And(bits, of_sizes(at, shape.least, shape.most)));
        hn::Store(fresh, tag, found + word_of(at));
        hn::Store(hn::Or(old, fresh), tag, known + word_of(at));
        count = hn::Add(count, hn::PopulationCount(fresh));
    }
    return hn::ReduceSum(tag, count);
}

std::size_t keep_new(Word* found, Word* known, Shape shape) { return keep_new_of<false>(found, nullptr, known, shape); }

std::size_t keep_new_outside(Word* found, const Word* other, Word* known, Shape shape) {
    return keep_new_of<true>(found, other, known, shape);
}

void sort_by_parity(Word* bitmap, int bits) {
    const Index top = 1U << (bits - 1);
    for (Index at = 0; at < top; at += low_mask + 1) {
        const Vector lower = hn::Load(tag, bitmap + word_of(at)), upper = hn::Load(tag, bitmap + word_of(at | top));
        const Vector differing = hn::And(hn::Xor(lower, upper), load(of_parity[~std::popcount(at) & 1]));
        hn::Store(hn::Xor(lower, differing), tag, bitmap + word_of(at));
        hn::Store(hn::Xor(upper, differing), tag, bitmap + word_of(at | top));
    }
}

// Each byte of a sum counts one place in the vector, for one number of index bits besides those that choose the byte.
BySize count_by_size(const Word* bitmap, Shape shape) {
    constexpr int run_bits = 6;  // a vector adds three at most to a byte
    constexpr Index run = (low_mask + 1) << run_bits;
    const Vector ones = hn::Set(tag, ~Word{0} / 255);
    BySize counts{};
    for (Index first = 0; first < 1U << shape.bits; first += run) {
        const int most = shape.most - std::popcount(first);
        if (most < 0) continue;
        std::array<Pattern, run_bits + byte_bits + 1> sums{};
        for (Index at = 0; at < run; at += low_mask + 1) {
            const Vector bits = hn::Load(tag, bitmap + word_of(first + at));
            Vector by_size[byte_bits + 1];  // NOLINT(modernize-avoid-c-arrays): as in merge()
            HWY_UNROLL(4)
            for (int size = 0; size <= byte_bits; ++size) by_size[size] = load(sums[std::popcount(at) + size]);
            HWY_UNROLL(8)
            for (unsigned bit = 0; bit < 8; ++bit)
                by_size[std::popcount(bit)] = hn::Add(by_size[std::popcount(bit)],
                                                      hn::And(hn::ShiftRightSame(bits, static_cast<int>(bit)), ones));
            HWY_UNROLL(4)
            for (int size = 0; size <= byte_bits; ++size) store(by_size[size], sums[std::popcount(at) + size]);
        }
        for (int size = 0; size <= std::min(most, run_bits + byte_bits); ++size) {
            const auto bytes = std::as_bytes(std::span(sums[size].words));
            std::array<unsigned, low_bits - byte_bits + 1> by_place{};
            HWY_UNROLL(64)
            for (unsigned place = 0; place < lanes * sizeof(Word); ++place)
                by_place[std::popcount(place)] += std::to_integer<unsigned>(bytes[place]);
            for (std::size_t more = 0; more < by_place.size(); ++more)
                counts[std::popcount(first) + size + more] += by_place[more];
        }
    }
    return counts;
}

#undef FOR_EACH_VECTOR
#undef FOR_EACH_MEMBER

}  // namespace millwright::solver::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace millwright::solver {
namespace {

// Asked once, before any choice narrows the answer.
const std::vector<std::int64_t>& runnable_targets() {
    static const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
    return targets;
}

}  // namespace

HWY_EXPORT(spread);
HWY_EXPORT(remap);
HWY_EXPORT(invert);
HWY_EXPORT(keep_sizes);
HWY_EXPORT(move_sizes);
HWY_EXPORT(keep_new);
HWY_EXPORT(keep_new_outside);
HWY_EXPORT(sort_by_parity);
HWY_EXPORT(count_by_size);

void spread(Word* target, const Word* source, Shape shape, std::span<const Transfer> transfers,
            std::span<Prefetch> next) {
    HWY_DYNAMIC_DISPATCH(spread)(target, source, shape, transfers, next);
}

void remap(Word* target, const Word* source, Shape shape, const Remap& wanted, std::array<Word*, 2> scratch,
           const Prefetch& next) {
    HWY_DYNAMIC_DISPATCH(remap)(target, source, shape, wanted, scratch, next);
}

void invert(Word* target, const Word* source, Shape shape) { HWY_DYNAMIC_DISPATCH(invert)(target, source, shape); }

void keep_sizes(Word* target, const Word* source, Shape shape, bool inverts) {
    HWY_DYNAMIC_DISPATCH(keep_sizes)(target, source, shape, inverts);
}

void move_sizes(Word* target, Word* source, Shape shape) { HWY_DYNAMIC_DISPATCH(move_sizes)(target, source, shape); }

std::size_t keep_new(Word* found, Word* known, Shape shape) {
    return HWY_DYNAMIC_DISPATCH(keep_new)(found, known, shape);
}

std::size_t keep_new_outside(Word* found, const Word* other, Word* known, Shape shape) {
    return HWY_DYNAMIC_DISPATCH(keep_new_outside)(found, other, known, shape);
}

void sort_by_parity(Word* bitmap, int bits) { HWY_DYNAMIC_DISPATCH(sort_by_parity)(bitmap, bits); }

BySize count_by_size(const Word* bitmap, Shape shape) { return HWY_DYNAMIC_DISPATCH(count_by_size)(bitmap, shape); }

std::vector<std::string> vector_paths() {
    std::vector<std::string> names;
    for (const std::int64_t target : runnable_targets()) names.emplace_back(hwy::TargetName(target));
    return names;
}

void use_vector_path(std::string_view name) {
    for (const std::int64_t target : runnable_targets())
        if (name == hwy::TargetName(target)) hwy::SetSupportedTargetsForTest(target);
}

}  // namespace millwright::solver
#endif
