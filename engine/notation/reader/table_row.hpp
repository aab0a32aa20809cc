// Cuts one row of a spreadsheet into cells, and tells what each holds.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/position.hpp"

namespace millwright {

struct TableCell {
    enum class Kind { empty, number, figure, side, sign, result, move, capture, several_moves, words };

    Kind kind = Kind::empty;
    std::string text;  // as written, without its quotes
    std::string result;
    int number = 0;
    bool is_second_half = false, names_a_move = false;
    std::optional<Side> side;
};

struct TableRow {
    std::vector<TableCell> cells;
    std::size_t length = 0;  // with its line's end
    int lines = 1;           // a quoted cell may hold several

    // The row that the text begins with. Nothing if it is too long or too wide to be from a score sheet.
    static std::optional<TableRow> of(std::string_view text, char delimiter);

    bool holds(std::size_t column, TableCell::Kind kind) const {
        return (column < cells.size() ? cells[column].kind : TableCell::Kind::empty) == kind;
    }
    bool has(TableCell::Kind kind) const;
    bool is_empty() const;
};

}  // namespace millwright
