#pragma once

#include "gui/widgets/ui.hpp"
#include "session/table_keeper.hpp"

namespace millwright::gui {

// What the solution tables are doing, with the button that fits. `second` may add another beside it.
void tables_card(Ui& ui, Column& column, TableKeeper& keeper, const std::function<void(Rect)>& second);

// A build that is under way, for those who need know nothing of tables.
std::string getting_ready_line(const TableKeeper& keeper);

// The tables being built, or the offer to build them, in one row.
class CoachStrip {
public:
    // Takes its room from the bottom of the area. Returns true if the learner declines.
    bool draw(Ui& ui, Rect& area, TableKeeper& keeper);

private:
    bool shows_cost_ = false;
};

}  // namespace millwright::gui
