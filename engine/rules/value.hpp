#pragma once

#include <cstdint>

#include "text/names.hpp"

namespace millwright {

// The result with best play, for the side to move.
enum class Value : std::uint8_t { loss, draw, win };
inline constexpr auto value_names = names_of<Value>("loss", "draw", "win");

constexpr Value operator-(Value value) { return static_cast<Value>(2 - static_cast<int>(value)); }

}  // namespace millwright
