// Men and boards as small pictures.
#pragma once

#include "gui/board/painter.hpp"
#include "gui/layout/item.hpp"

namespace millwright::gui {

Item man(Side side, float radius);
// W, D or L.
Item value_mark(Value value);

struct Diagram {
    Position position;
    Move better, played;
    std::optional<bool> was_solved;  // a badge in its middle
};
// As wide as its place, and as high.
Item diagram(const Diagram& shown);

}  // namespace millwright::gui
