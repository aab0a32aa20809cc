// Puts the book's lines the way that a learner plays them.
#pragma once

#include "content/book.hpp"

namespace millwright {

bool starts_with(const Game& game, const Game& start);

// Of a move's mirror images, the one with which the first of the known games went on from here.
Move own_image(const Game& game, Move move, std::span<const Game> known);

// The same moves in the same order, turned as the known games are.
Game in_own_facing(const Game& line, std::span<const Game> known);

struct FacedLine {
    OpeningLine line;  // without its claims
    int given = 0;     // plies that reach the line in another order than its own, and so are not asked
};

// The line as it goes on from the known game that follows it furthest. The first settles ties.
FacedLine in_own_way(const OpeningLine& line, std::span<const Game> known);

}  // namespace millwright
