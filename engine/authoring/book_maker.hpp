// Makes a book from the games that people played.
#pragma once

#include "content/book.hpp"
#include "people/network.hpp"

namespace millwright {

// The likeliest first, with their chances and recommendations. The lines have no refutations yet.
struct MadeBook {
    std::vector<OpeningLine> lines;
    std::vector<BookEntry> entries;
};

// The lines of `earlier` that people play stay, and keep their ids. The judge must know every position.
MadeBook make_book(std::span<const Game> games, const PeopleWeights& weights, const Book& earlier, const Judge& judge);

// A book's file, for `filled_lesson` to complete.
std::string unfilled_text(const MadeBook& book);

}  // namespace millwright
