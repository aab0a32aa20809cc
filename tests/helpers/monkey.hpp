#pragma once

#include <cstdint>

namespace millwright::testing {

// Random clicks, drags and keys on every screen, never waiting for the engine. Fails on any ImGui error or bad
// position.
void use_at_random(int frames, std::uint64_t seed);

}  // namespace millwright::testing
