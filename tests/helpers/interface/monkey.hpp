#pragma once

#include <cstdint>

#include "support/files.hpp"

namespace millwright::testing {

// Random clicks, drags and keys on every screen, never waiting for the engine. Fails on any ImGui error or bad
// position. Returns a checksum of all that the frames showed. `home` is emptied first.
std::uint64_t use_at_random(const Path& home, int frames, std::uint64_t seed);

}  // namespace millwright::testing
