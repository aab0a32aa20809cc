#pragma once

#include <span>

#include "rules/position.hpp"

namespace millwright {

// Sanmill's position text: "inner/middle/outer side phase action", four counts, and a tail that differs by version.
bool is_sanmill_position(std::span<const std::string_view> words);
Result<Position> parse_sanmill_position(std::span<const std::string_view> words);
// With the 17 fields that Sanmill 8 asks for.
std::string sanmill_text(const Position& position);

}  // namespace millwright
