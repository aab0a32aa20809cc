// Builds the tree of a record from its main line and what stands in brackets.
#pragma once

#include "rules/game_tree.hpp"

namespace millwright {

// By ply from 1; at 0, what stands before the first move. Whatever stood in brackets is still among the asides.
using WrittenNotes = std::map<int, Note>;

// Each aside that can be played in place of its move becomes a variation. The others stay as they were written.
GameTree tree_of(const Game& main_line, WrittenNotes notes, bool numbered_points);

}  // namespace millwright
