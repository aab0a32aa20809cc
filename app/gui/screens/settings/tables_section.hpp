#pragma once

#include "gui/navigation/navigator.hpp"

namespace millwright::gui {

// The card of one set of tables, from which they can be deleted too.
class TablesSection {
public:
    Item show(Navigator& navigator, TableKeeper& keeper);

private:
    Item delete_button(Navigator& navigator, TableKeeper& keeper);

    bool is_asking_ = false;
};

}  // namespace millwright::gui
