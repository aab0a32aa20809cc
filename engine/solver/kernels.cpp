#include "solver/kernels.hpp"

// The kernels need a vector width known at compile time, and gain nothing from the variants of one width.
#define HWY_DISABLED_TARGETS \
    (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3_DL | HWY_AVX3_ZEN4 | HWY_AVX3_SPR | HWY_AVX10_2 | HWY_ALL_SVE | HWY_RVV)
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

struct alignas(64) Pattern {
    std::array<Word, lanes> words{};
};

constexpr Pattern pattern_where(const auto& holds) {
    Pattern pattern;
    for (Index at = 0; at <= low_mask; ++at) pattern.words[at >> 6] |= Word{holds(at)} << (at & 63);
    return pattern;
}

constexpr auto having_bit = [] {
    std::array<Pattern, low_bits> patterns;
    for (int bit = 0; bit < low_bits; ++bit)
        patterns[bit] = pattern_where([&](Index at) { return (at >> bit & 1) != 0; });
    return patterns;
}();

constexpr auto having_fewer = [] {
    std::array<Pattern, low_bits + 2> patterns;
    for (int count = 0; count < low_bits + 2; ++count)
        patterns[count] = pattern_where([&](Index at) { return std::popcount(at) < count; });
    return patterns;
}();

HWY_INLINE Vector load(const Pattern& pattern) { return hn::Load(tag, pattern.words.data()); }

HWY_INLINE Vector having_all(Index bits) {
    Vector mask = hn::Not(hn::Zero(tag));
    for (bits &= low_mask; bits != 0; bits &= bits - 1) mask = hn::And(mask, load(having_bit[std::countr_zero(bits)]));
    return mask;
}

HWY_INLINE Vector lacking(Index bit) { return bit & low_mask ? hn::Not(having_all(bit)) : hn::Not(hn::Zero(tag)); }

constexpr std::ptrdiff_t word_of(Index at) { return at >> 6; }

// The vectors of a bitmap whose high bits include `with` and avoid `without`, each named by its first index.
struct Vectors {
    Index free, with;
    int spare;

    Vectors(Shape shape, Index with_bits, Index without)
        : free(((1U << shape.bits) - 1) & ~(with_bits | without | low_mask)),
          with(with_bits & ~low_mask),
          spare(shape.most - std::popcount(with)) {}
};

// A macro, because a lambda would not inherit the instruction set on every compiler.
// NOLINTBEGIN(bugprone-macro-parentheses): `at` is a name being declared
#define FOR_EACH_VECTOR(at, vectors)                                                    \
    for (Index rest = (vectors).free, at = rest | (vectors).with, more = 1; more != 0;  \
         more = rest, rest = (rest - 1) & (vectors).free, (at) = rest | (vectors).with) \
        if (std::popcount(rest) <= (vectors).spare)
// NOLINTEND(bugprone-macro-parentheses)

void spread(Word* HWY_RESTRICT target, const Word* HWY_RESTRICT source, Shape shape,
            std::span<const Transfer> transfers) {
    for (const Transfer& transfer : transfers) {
        const Vector base = hn::And(having_all(transfer.remove | transfer.with), lacking(transfer.add));
        // Whether each `unless` applies depends on the high bits too: one mask for each of the four cases.
        std::array<Pattern, 4> masks;
        const Vector without_first = hn::AndNot(having_all(transfer.unless[0]), base);
        hn::Store(base, tag, masks[0].words.data());
        hn::Store(without_first, tag, masks[1].words.data());
        hn::Store(hn::AndNot(having_all(transfer.unless[1]), base), tag, masks[2].words.data());
        hn::Store(hn::AndNot(having_all(transfer.unless[1]), without_first), tag, masks[3].words.data());
        const Index first = transfer.unless[0] & ~low_mask;
        const Index second = transfer.unless[1] & ~low_mask;

        const Word* moved = source + word_of(transfer.add) - word_of(transfer.remove);
        const int shift = static_cast<int>(transfer.add & 63) - static_cast<int>(transfer.remove & 63);
        const int down = std::max(shift, 0);
        const int up = std::max(-shift, 0);
        const Vectors vectors(shape, transfer.remove | transfer.with, transfer.add);
        const Vector downward = hn::Set(tag, down);
        const Vector upward = hn::Set(tag, up);
        if (((first | second) & ~Frame::never) == 0) {
            const Vector mask = load(masks[(first == 0) + 2 * (second == 0)]);
            FOR_EACH_VECTOR(at, vectors) {
                const Vector bits = hn::Shl(hn::Shr(hn::LoadU(tag, moved + word_of(at)), downward), upward);
                hn::Store(hn::OrAnd(hn::Load(tag, target + word_of(at)), bits, mask), tag, target + word_of(at));
            }
            continue;
        }
        FOR_EACH_VECTOR(at, vectors) {
            const Vector bits = hn::Shl(hn::Shr(hn::LoadU(tag, moved + word_of(at)), downward), upward);
            const Vector mask = load(masks[((first & ~at) == 0) + 2 * ((second & ~at) == 0)]);
            hn::Store(hn::OrAnd(hn::Load(tag, target + word_of(at)), bits, mask), tag, target + word_of(at));
        }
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

void remap(Word* target, const Word* source, Shape shape, const Remap& map, std::array<Word*, 2> scratch) {
    // Each low bit is swapped into place; the high bits then only change which vector is loaded.
    auto from = map.from;
    std::array<std::uint8_t, point_count + 1> wanted_at;
    for (int bit = 0; bit < shape.bits; ++bit) wanted_at[from[bit]] = static_cast<std::uint8_t>(bit);
    // The swaps would fetch the source in an order that the processor cannot foresee.
    for (std::ptrdiff_t word = 0; word < word_of(1U << std::min(shape.bits - 1, 16)); word += 8)
        __builtin_prefetch(source + word);
    for (int bit = 0; bit < low_bits; ++bit) {
        const std::uint8_t other = from[bit];
        if (other == bit) continue;
        swap_bits(scratch[0], source, shape, 1U << bit, 1U << other, 1U << from[map.zero]);
        source = scratch[0];
        std::swap(scratch[0], scratch[1]);
        from[wanted_at[bit]] = other;
        wanted_at[other] = wanted_at[bit];
        from[bit] = static_cast<std::uint8_t>(bit);
    }

    // Counting down, the lowest set bit is cleared and all below it are set: one change of address for each bit.
    const Vectors vectors(shape, 0, 1U << map.zero);
    std::array<Index, 33> change{};
    Index address = 0;
    for (int bit = low_bits; bit < shape.bits; ++bit)
        if (bit != map.zero) change[bit] = address |= 1U << from[bit];
    const Vector mask = lacking(1U << map.zero);
    const Vector flip = map.inverts ? hn::Not(hn::Zero(tag)) : hn::Zero(tag);
    for (Index at = vectors.free;; at = (at - 1) & vectors.free) {
        const Vector bits = hn::Xor(hn::Load(tag, source + word_of(address)), flip);
        hn::Store(hn::OrAnd(hn::Load(tag, target + word_of(at)), bits, mask), tag, target + word_of(at));
        if (at == 0) break;
        address ^= change[std::countr_zero(at)];
    }
}

std::size_t keep_new(Word* HWY_RESTRICT found, Word* HWY_RESTRICT known, Shape shape, bool inverts_found) {
    std::array<Pattern, point_count + 1> sizes;
    const auto clamped = [](int count) { return std::clamp(count, 0, low_bits + 1); };
    for (int high = 0; high <= shape.bits - low_bits; ++high)
        hn::Store(hn::AndNot(load(having_fewer[clamped(shape.least - high)]),
                             load(having_fewer[clamped(shape.most + 1 - high)])),
                  tag, sizes[high].words.data());
    const Vector flip = inverts_found ? hn::Not(hn::Zero(tag)) : hn::Zero(tag);
    Vector count = hn::Zero(tag);
    for (Index at = 0; at < 1U << shape.bits; at += low_mask + 1) {
        const Vector old = hn::Load(tag, known + word_of(at));
        const Vector bits = hn::And(hn::Xor(hn::Load(tag, found + word_of(at)), flip), load(sizes[std::popcount(at)]));
        const Vector fresh = hn::AndNot(old, bits);
        hn::Store(fresh, tag, found + word_of(at));
        hn::Store(hn::Or(old, fresh), tag, known + word_of(at));
        count = hn::Add(count, hn::PopulationCount(fresh));
    }
    return hn::ReduceSum(tag, count);
}

#undef FOR_EACH_VECTOR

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
HWY_EXPORT(keep_new);

void spread(Word* target, const Word* source, Shape shape, std::span<const Transfer> transfers) {
    HWY_DYNAMIC_DISPATCH(spread)(target, source, shape, transfers);
}

void remap(Word* target, const Word* source, Shape shape, const Remap& map, std::array<Word*, 2> scratch) {
    HWY_DYNAMIC_DISPATCH(remap)(target, source, shape, map, scratch);
}

std::size_t keep_new(Word* found, Word* known, Shape shape, bool inverts_found) {
    return HWY_DYNAMIC_DISPATCH(keep_new)(found, known, shape, inverts_found);
}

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
