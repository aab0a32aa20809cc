// The library's rows, their heading, and the filters above them.
#pragma once

#include "gui/screens/parts/common.hpp"

namespace millwright::gui {

inline constexpr float game_row_height = 48;

enum class RowPress { none, open, select, remove };

// Pressing a column's title sorts by it. Returns whether the box for all games was pressed.
bool game_table_heading(Ui& ui, Rect row, GameQuery& query, bool all_selected);
RowPress game_table_row(Ui& ui, Rect row, const GameEntry& game, bool selected);

class GameFilters {
public:
    void draw(Ui& ui, Column& column, GameQuery& query, Timestamp now);

private:
    int period_ = 0;
};

// Besides the search.
bool is_filtered(const GameQuery& query);

}  // namespace millwright::gui
