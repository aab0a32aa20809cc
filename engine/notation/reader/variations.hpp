// Builds the tree of a record from its main line and what stands in brackets.
#pragma once

#include "notation/move_scanner.hpp"
#include "rules/game_tree.hpp"

namespace millwright {

struct Dialect {
    Points points = Points::lettered;
    bool is_flowed = false;  // a line break in a comment is only a space, as in PGN's export form
    bool is_ours = false;
};

// The comment as its writer meant it.
std::string flowed(std::string comment, bool is_flowed);

// The move, if it can be played. "f2 (e5)" captures if it must, and then the note loses that aside.
std::optional<Move> play_written(const Position& position, std::string_view text, Note& note);

// By ply from 1; at 0, what stands before the first move. Whatever stood in brackets is still among the asides.
using WrittenNotes = std::map<int, Note>;

// Each aside that can be played in place of its move becomes a variation. The others stay as they were written.
GameTree tree_of(const Game& main_line, WrittenNotes notes, const Dialect& dialect = {});

}  // namespace millwright
