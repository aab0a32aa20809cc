// Finds the spreadsheets in a text, and reads them a row at a time.
#pragma once

#include "notation/reader/columns.hpp"

namespace millwright {

class Table {
public:
    explicit Table(std::string_view text) : text_(text) {}

    struct Place {
        std::size_t at;
        int line;
    };
    // If the line that begins there is a header or a row, adds its entries and gives the place after it.
    std::optional<Place> read_row(Place place, Gap gap, Entries& entries);
    bool is_open() const { return columns_.has_value(); }
    void close() { columns_.reset(); }

private:
    // Returns the header, which has no length if there is none.
    std::optional<TableRow> open(std::size_t at, char delimiter);
    bool fits(const TableRow& row) const;
    void begin_game(const TableRow& row, int line, Entries& entries);
    void add_row(const TableRow& row, Entry first, Entries& entries);

    std::string_view text_;
    char delimiter_ = 0;
    std::optional<Columns> columns_;
    std::optional<std::string> game_;  // what the last row said of it
    int number_ = 0;                   // the last row's
    std::size_t no_table_before_ = 0;
};

}  // namespace millwright
