#pragma once

#include <string>

#include "rules/position.hpp"

namespace millwright {

// The rule that refuses an attempt, in words. An attempt may be partial: a man picked up that has nowhere to go.
std::string refusal(const Position& position, Move illegal);

}  // namespace millwright
