#pragma once

#include "gui/layout/item.hpp"
#include "rules/rules.hpp"

namespace millwright::gui {

// The two questions on which rule books differ.
Item rules_choice(Rules rules, const std::function<void(Rules)>& choose);

}  // namespace millwright::gui
