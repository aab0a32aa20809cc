// Permutations of the bits of an index.
// A part of kernels.cpp, which includes it once for each instruction set.
// NOLINTBEGIN(misc-definitions-in-headers): each inclusion has a namespace of its own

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
// NOLINTEND(misc-definitions-in-headers)
