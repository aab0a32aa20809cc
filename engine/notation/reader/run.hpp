// Looks for moves in words that are about to become a note.
#pragma once

#include <string_view>

namespace millwright {

// Moves that follow each other, with only numbers, stops and markup between them.
struct Run {
    int moves = 0;               // of the longest
    bool may_be_a_game = false;  // enough of them can be played from the empty board
};
Run run_in(std::string_view text);

}  // namespace millwright
