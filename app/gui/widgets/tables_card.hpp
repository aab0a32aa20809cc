#pragma once

#include "activity/table_keeper.hpp"
#include "gui/widgets/ui.hpp"

namespace millwright::gui {

// What the solution tables are doing, with the button that fits. `second` may add another beside it.
void tables_card(Ui& ui, Column& column, TableKeeper& keeper, const std::function<void(Rect)>& second);

}  // namespace millwright::gui
