// Cuts one row of a spreadsheet into cells, and tells what each holds.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/position.hpp"

namespace millwright {

struct TableCell {
    enum class Kind { empty, number, figure, side, sign, result, move, capture, several_moves, position, words };

    Kind kind = Kind::empty;
    std::string text;           // as written, without its quotes
    std::string value;          // of a result or a sign
    int number = 0, moves = 0;  // the latter among its first few words
    bool is_second_half = false;
    std::optional<Side> side;

    static TableCell of(std::string_view text);
    bool is(std::same_as<Kind> auto... kinds) const { return ((kind == kinds) || ...); }
};
using Holds = TableCell::Kind;

struct TableRow {
    std::vector<TableCell> cells;
    std::size_t length = 0;  // with its line's end
    int lines = 1;           // a quoted cell may hold several

    // The row that the text begins with. Nothing if it is too long to be from a spreadsheet.
    // With " " for a delimiter, two or more spaces part the cells.
    static std::optional<TableRow> of(std::string_view text, char delimiter);

    // An empty one past its end.
    const TableCell& at(std::size_t column) const;
    bool has(TableCell::Kind kind) const;
    bool is_empty() const;
};

}  // namespace millwright
