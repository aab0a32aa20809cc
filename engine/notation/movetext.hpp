// The moves and notes of a record as PGN writes them, in pieces between which a line may break.
#pragma once

#include "notation/record.hpp"

namespace millwright {

using Pieces = std::vector<std::string>;

Pieces movetext_of(const GameTree& tree, const std::map<NodeId, CoachRemark>& coach);
// From that move on, which is `turn` plies after White's first, and without the brackets.
Pieces variation_from(const GameTree& tree, NodeId first, int turn);
// What follows a move, but for its variations.
Pieces pieces_of(const Note& note, std::string_view coach_sign = {});

std::string in_braces(std::string_view comment);

}  // namespace millwright
