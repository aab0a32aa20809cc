// The partners' faces, each on a round of the board's wood.
#pragma once

#include "gui/layout/item.hpp"
#include "opponents/partners.hpp"

namespace millwright::gui {

void draw_face(const Ui& ui, Vec centre, float radius, Partner partner);
Item face(Partner partner, float radius);

}  // namespace millwright::gui
