// Only long distances are stored: a short one is found faster by search than it could be kept.
#pragma once

#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "solver/sets.hpp"

namespace millwright::solver {

// The longest distance that is not stored. Flying makes searches wide, so they stop sooner there.
constexpr int searched_distance(Rules rules, int outer_men, int inner_men) {
    return rules.flies(outer_men) || rules.flies(inner_men) ? 2 : 5;
}

// For one batch of outer sets: positions, numbered through all its bitmaps, with their distances.
using LongWins = std::deque<std::uint32_t>;
inline constexpr int longest_distance_stored = 255;
constexpr std::uint32_t long_win(int outer_men, int set_in_batch, Index at, int distance) {
    return (static_cast<Index>(set_in_batch) << index_bits(outer_men) | at) << 8 | static_cast<std::uint32_t>(distance);
}

// Sets share a block so that it compresses well.
// NOLINTNEXTLINE(clang-analyzer-core.BitwiseShift): a side has nine men at most
constexpr int sets_per_distance_block(int outer_men) { return outer_men < 6 ? 1 : 1 << (outer_men - 5); }

// The blocks of a batch of so many sets. Each holds the lengths of their lists, then every distance, then the gaps
// between indices.
std::vector<std::vector<std::byte>> encode_distances(int outer_men, int sets, const LongWins& wins);
std::optional<int> find_distance(std::span<const std::byte> block, int set_in_block, Index at);

}  // namespace millwright::solver
