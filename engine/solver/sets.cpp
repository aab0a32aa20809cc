#include "solver/sets.hpp"

#include <algorithm>
#include <mutex>

namespace millwright::solver {
namespace {

constexpr std::uint32_t sort_key(PointSet set) {
    const std::uint32_t bits = set.bits();
    return (bits & 0xFFFF) << 8 | bits >> 16;
}

// The next larger number with as many bits set.
constexpr std::uint32_t next_combination(std::uint32_t bits) {
    if (bits == 0) return ~0U;
    const std::uint32_t carried = bits + (bits & -bits);
    return carried | (bits ^ carried) >> (2 + std::countr_zero(bits));
}

std::vector<PointSet> enumerate(int men) {
    std::vector<PointSet> sets;
    for (std::uint32_t ring = 0; ring < 256; ++ring) {
        const PointSet middle(ring << 8);
        if (middle.size() > men || canonical(middle).set != middle) continue;
        std::vector<Symmetry> keeping;
        for (const Symmetry symmetry : std::span(all_symmetries).subspan(1))
            if (transformed(middle, symmetry) == middle) keeping.push_back(symmetry);
        for (std::uint32_t rest = (1U << (men - middle.size())) - 1; rest < 0x10000; rest = next_combination(rest)) {
            const PointSet set = middle | PointSet(rest >> 8 | (rest & 0xFF) << 16);
            if (std::ranges::all_of(keeping,
                                    [&](Symmetry other) { return sort_key(transformed(set, other)) >= sort_key(set); }))
                sets.push_back(set);
        }
    }
    return sets;
}

}  // namespace

constinit const RingTable squeezed = [] {
    RingTable table{};
    for (unsigned taken = 0; taken < 256; ++taken) {
        std::uint8_t* const row = table[taken].data();
        for (unsigned place = 1, bit = 1; place < 256; bit <<= !(taken & place), place <<= 1)
            for (unsigned men = 0; men < place; ++men)
                row[place + men] = static_cast<std::uint8_t>(row[men] | (taken & place ? 0 : bit));
    }
    return table;
}();

constinit const RingTable stretched = [] {
    RingTable table{};
    for (unsigned taken = 0; taken < 256; ++taken) {
        std::uint8_t* const row = table[taken].data();
        for (unsigned bit = 1, free = ~taken; bit < 256; bit <<= 1, free &= free - 1)
            for (unsigned men = 0; men < bit; ++men)
                row[bit + men] = static_cast<std::uint8_t>(row[men] | (free & -free));
    }
    return table;
}();

Canonical canonical(PointSet set) {
    std::uint32_t least = ~0U;
    for (const Symmetry symmetry : all_symmetries)
        least = std::min(least, sort_key(transformed(set, symmetry)) << 4 | static_cast<std::uint32_t>(symmetry));
    const Symmetry symmetry = all_symmetries[least & 15];
    return {transformed(set, symmetry), symmetry};
}

const std::vector<PointSet>& canonical_sets(int men) {
    static std::array<std::vector<PointSet>, men_per_side + 1> sets;
    static std::array<std::once_flag, men_per_side + 1> made;
    std::call_once(made[men], [&] { sets[men] = enumerate(men); });
    return sets[men];
}

int number_of(PointSet canonical_set) {
    const auto& sets = canonical_sets(canonical_set.size());
    const std::uint32_t key = sort_key(canonical_set);
    std::size_t first = 0;
    for (std::size_t length = sets.size(); length > 1; length -= length / 2)  // no branch to mispredict
        first += sort_key(sets[first + length / 2]) <= key ? length / 2 : 0;
    return static_cast<int>(first);
}

std::array<Point, point_count> Frame::points() const {
    std::array<Point, point_count> free{};
    for (int place = 0, count = 0; place < point_count; ++place) {
        free[count] = point_at(place_in_order(place));
        count += !outer_.has(free[count]);
    }
    return free;
}

}  // namespace millwright::solver
