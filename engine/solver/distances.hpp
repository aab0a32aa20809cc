// Only long distances are stored: a short one is found faster by search than it could be kept.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "solver/sets.hpp"

namespace millwright::solver {

// The longest distance that is not stored. Flying makes searches wide, so they stop sooner there.
constexpr int searched_distance(int outer_men, int inner_men) { return outer_men == 3 || inner_men == 3 ? 2 : 5; }

// For one outer set: indices with their distances.
using LongWins = std::vector<std::uint32_t>;
constexpr std::uint32_t long_win(Index at, int distance) { return at << 8 | static_cast<std::uint32_t>(distance); }

// Sets share a block so that it compresses well.
// NOLINTNEXTLINE(clang-analyzer-core.BitwiseShift): a side has nine men at most
constexpr int sets_per_distance_block(int outer_men) { return outer_men < 6 ? 1 : 1 << (outer_men - 5); }

// Sorts the lists. The block holds their lengths, then every distance, then the gaps between indices.
std::vector<std::byte> encode_distances(std::span<LongWins> sets);
std::optional<int> find_distance(std::span<const std::byte> block, int set_in_block, Index at);

}  // namespace millwright::solver
