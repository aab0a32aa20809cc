// Holds a game's moves against the numbers, columns and labels that they were written with.
#pragma once

#include "notation/reader/written_game.hpp"

namespace millwright {

// Blocks that stood side by side are read by their numbers.
void put_in_order(WrittenGame& game);
// In a list with two moves to a line and no numbers, the lines say whose move is whose.
void claim_by_lines(WrittenGame& game);

struct Miscount {
    Stop stop;        // at the first ply that is not certain
    int noticed = 0;  // at this ply
    int missing = 0;  // plies before it
};
std::optional<Miscount> first_miscount(const WrittenGame& game);

}  // namespace millwright
