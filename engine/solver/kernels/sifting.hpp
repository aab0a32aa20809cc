// Passes that keep, clear or count bits where they are.
// A part of kernels.cpp, which includes it once for each instruction set.
// NOLINTBEGIN(misc-definitions-in-headers): each inclusion has a namespace of its own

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
// NOLINTEND(misc-definitions-in-headers)
