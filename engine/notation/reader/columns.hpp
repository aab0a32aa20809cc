// Decides what each column of a spreadsheet holds: by its heading, and where that says nothing, by its cells.
#pragma once

#include "notation/reader/fields.hpp"

namespace millwright {

struct Columns {
    std::vector<Field> about_the_game, plies;  // the latter in the order of play
    std::size_t width = 0;
    bool has_a_game_a_row = false;
    std::optional<RecordError> fault;

    // From the first rows that hold anything. Nothing if they are only a list with commas.
    static std::optional<Columns> of(std::vector<Heading> headings, std::span<const TableRow> rows);
};

}  // namespace millwright
