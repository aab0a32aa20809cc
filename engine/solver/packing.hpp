#pragma once

#include <cstdint>

#include "solver/compression.hpp"

namespace millwright::solver {

// For sparse bitmaps that only wait in memory: twice as quick as compressing them, and a quarter larger.
// The number of words is a multiple of eight.
Bytes packed(std::span<const std::uint64_t> bitmap);
void unpack(std::span<const std::byte> pack, std::span<std::uint64_t> bitmap);

}  // namespace millwright::solver
