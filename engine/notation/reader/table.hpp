// Score sheets saved from a spreadsheet. What a column holds is told from its cells, so the header may say anything.
#pragma once

#include "notation/reader/entry.hpp"

namespace millwright {

class Table {
public:
    explicit Table(std::string_view text) : text_(text) {}

    struct Place {
        std::size_t at;
        int line;
    };
    // If the line that begins there is a row of a score sheet, adds its entries and gives the place after it.
    std::optional<Place> read_row(Place row, Entry::Gap gap, Entries& entries);

private:
    struct Column {
        enum class Role { other, number, move };

        Role role = Role::other;
        bool has_heading = false;
        Claims claims;
    };

    void find_columns(std::size_t at);

    std::string_view text_;
    char delimiter_ = 0;
    std::vector<Column> columns_;
    bool is_numbered_ = false;
    std::size_t no_table_before_ = 0;
};

}  // namespace millwright
