#pragma once

#include "gui/navigation/routes.hpp"

namespace millwright::gui {

// Adds a line that ends with the learner's move, or says that it is there already. Only while men are placed.
Item repertoire_button(Navigator& navigator, const Game& line);

}  // namespace millwright::gui
