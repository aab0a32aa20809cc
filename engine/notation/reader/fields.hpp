// Turns values with headings into entries, whether they are the cells of a row or the members of an object in JSON.
#pragma once

#include "notation/reader/entry.hpp"
#include "notation/reader/heading.hpp"
#include "notation/reader/table_row.hpp"

namespace millwright {

struct Field {
    Heading heading;
    TableCell cell;
    Claims claims;  // for the move in it
    std::size_t column = 0;
};

// A tag, a note, a fault if it holds play, or else a leftover.
void add_about_the_game(const Field& field, int line, Entries& entries);
// `first` has the line, the gap and the claims of the first move. Where one is due, whatever stands there is taken for
// it.
void add_moves(std::string_view text, const Entry& first, bool is_due, Entries& entries);
// The moves of one row, in the order given, with what belongs to each.
void add_plies(std::span<const Field> fields, Entry first, Entries& entries);
void add_fault(RecordError::Cause cause, const Field& field, int line, Entries& entries);
void add_leftover(const Field& field, int line, Entries& entries);

}  // namespace millwright
