#pragma once

#include "gui/screens/routes.hpp"

namespace millwright::gui {

// Each part of a session, with why it is there. `next` is picked out. Returns the one that was pressed.
const Errand* today_list(Ui& ui, Rect rect, std::span<const Errand> errands, const Errand* next, Session& session);

}  // namespace millwright::gui
