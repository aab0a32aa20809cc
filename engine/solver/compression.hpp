#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace millwright::solver {

using Bytes = std::vector<std::byte>;

Bytes compressed(std::span<const std::byte> block);
// Quicker, for bytes that seldom repeat in runs.
Bytes compressed_bytewise(std::span<const std::byte> block);

// What the frame says of itself. Huge if it is not a frame.
std::size_t expanded_size(std::span<const std::byte> frame);
// Returns false unless the frame is sound and fills the place exactly.
bool expand(std::span<const std::byte> frame, std::span<std::byte> place);

}  // namespace millwright::solver
