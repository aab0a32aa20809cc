// Reads the parts of a book's file.
#pragma once

#include "content/book.hpp"

namespace millwright {

inline constexpr int longest_book_line = 40;  // plies
inline constexpr int chance_scale = 1000;     // chances are written in thousandths

// Reads only what the author writes, which is all that `lessons fill` needs.
OpeningLine read_unfilled_line(const JsonValue& object);
// A line without refutations of its own takes those of the entries.
OpeningLine read_opening_line(const JsonValue& object, const BookEntries& entries);
BookEntry read_book_entry(const JsonValue& object);
OpeningIdea read_opening_idea(const JsonValue& object);
OpeningName read_opening_name(const JsonValue& object);

}  // namespace millwright
