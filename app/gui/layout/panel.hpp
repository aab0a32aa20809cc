#pragma once

#include "gui/layout/containers.hpp"

namespace millwright::gui {

// At this size a board's points are as far apart as a finger needs.
inline constexpr float least_board = 336;

// Where there is room, the body and the list scroll, each by itself, and the rest stays in place. Where there is not,
// all but the actions scroll as one.
struct Panel {
    enum class Kind {
        raised,
        bare,     // without a surface of its own
        centred,  // what it holds keeps together, in the middle
        dialog,   // only as high as it needs to be
    };

    Item picture;  // a square: beside the rest, or above it
    Item always;   // stays in view even where the head does not, as a clock must
    Items head;
    Items body;
    Item above_the_list;
    Item list;  // gets what the body leaves, and at least a few rows
    Items tools;
    Items actions;  // a line each

    std::string subject;           // when it changes, the body is shown from its start
    std::string tab = "body";      // each remembers how far it was scrolled
    bool has_steady_list = false;  // it begins halfway, however short the body is
    float share = 1;               // of a page's width
    Kind kind = Kind::raised;
};

void draw_panel(Ui& ui, Rect rect, const Panel& panel);
// As high as all that it holds, for a page that scrolls as a whole.
Item unfolded(const Panel& panel);

void draw_raised(Ui& ui, Rect rect);
// On a surface like a panel's.
Item raised(Item item);

}  // namespace millwright::gui
