// What the book says of a game or a line, in words.
#pragma once

#include "content/book.hpp"

namespace millwright {

// The last that the game reached. None if it has no name.
const OpeningName* opening_of(const Book& book, const Game& game);
// The opening, and where the game left the book. Empty if it has no name.
std::string opening_text(const Book& book, const Game& game);

// Its own name, or else its opening's, with the move at which it parts from the likelier lines.
std::string name_of(const OpeningLine& line, const Book& book);
// Its own idea, or else the last one on its way.
std::string idea_of(const OpeningLine& line, const Book& book);

}  // namespace millwright
