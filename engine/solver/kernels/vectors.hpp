// Masks for the places within a vector, and a walk over the vectors of a bitmap.
// A part of kernels.cpp, which includes it once for each instruction set.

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
