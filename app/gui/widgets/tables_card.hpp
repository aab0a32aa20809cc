#pragma once

#include "gui/widgets/ui.hpp"
#include "session/table_keeper.hpp"

namespace millwright::gui {

// What the solution tables are doing, with the button that fits. `second` may add another beside it.
void tables_card(Ui& ui, Column& column, TableKeeper& keeper, const std::function<void(Rect)>& second);

}  // namespace millwright::gui
