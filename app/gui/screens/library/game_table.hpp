// The library's rows, their heading, and the filters above them.
#pragma once

#include "gui/layout/item.hpp"
#include "profile/game_query.hpp"

namespace millwright::gui {

struct GameRowPresses {
    Callback open, select, remove;
};

// Where it is wide enough for columns, pressing a title sorts by it. `query` must outlive the frame.
Item game_table_heading(GameQuery& query, bool all_selected, Callback select_all);
// All are equally high.
Item game_table_row(const GameEntry& game, bool is_selected, const GameRowPresses& presses);
// With no figure, and nothing to do but open it.
Item simple_game_row(const GameEntry& game, Callback open);

class GameFilters {
public:
    Item show(GameQuery& query, Timestamp now);

private:
    int days_ = 0;  // of the period, if there is one
};

// Besides the search.
bool is_filtered(const GameQuery& query);

}  // namespace millwright::gui
