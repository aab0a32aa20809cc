// The board in words.
#pragma once

#include "patterns/marks.hpp"
#include "rules/position.hpp"

namespace millwright::cli {

// "White plays d6-d5, and takes c3."
std::string move_text(const Position& position, Move move);
// Each side's men and hand.
std::string position_text(const Position& position);
std::string marks_text(const Marks& marks);
// For those who can see it.
std::string diagram(const Position& position);

}  // namespace millwright::cli
