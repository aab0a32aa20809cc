// Moves that add a fixed number to an index.
// A part of kernels.cpp, which includes it once for each instruction set.
// NOLINTBEGIN(misc-definitions-in-headers): each inclusion has a namespace of its own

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
// NOLINTEND(misc-definitions-in-headers)
