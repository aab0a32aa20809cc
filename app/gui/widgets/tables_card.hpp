#pragma once

#include "gui/layout/item.hpp"
#include "session/session.hpp"

namespace millwright::gui {

// What the solution tables are doing, with the button that fits, and perhaps a second one.
Item tables_card(TableKeeper& keeper, Item second = {});

// A build that is under way, for those who need know nothing of tables.
std::string getting_ready_line(const TableKeeper& keeper);

// The tables being built, or the offer to build them, in one row.
class CoachStrip {
public:
    Item show(TableKeeper& keeper, Callback refuse);

private:
    bool shows_cost_ = false;
};

}  // namespace millwright::gui
