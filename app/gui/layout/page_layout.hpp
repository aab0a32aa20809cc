// What a screen holds. Where each part goes in a window of this shape is decided here, and nowhere else.
#pragma once

#include <variant>

#include "gui/layout/panel.hpp"
#include "rules/rules.hpp"

namespace millwright::gui {

// All that belongs to a board. The Stage makes it.
struct BoardParts {
    Item board;
    Item above, below;  // the players
    Item notice;
    Item gauge;  // of the evaluation
    Rules rules;
};

// Two boards to compare: side by side where there is room, and else one that flips between them.
struct BoardPair {
    struct Pane {
        Item title, board, caption;
    };

    std::array<Pane, 2> panes;  // the one that is not in view may be empty, which makes it flip in any window
    int in_view = 0;            // the one that the page's stage has
    Item flip;
};

// The board keeps its place from screen to screen.
struct BoardPage {
    BoardParts stage;
    Panel panel;
    std::optional<BoardPair> pair;
    bool fills_the_window = false;  // the board is as large as it can be, and the panel has what is left
};

// Side by side where there is room, and else one below the other.
struct PanelPage {
    float widest = 1060;
    std::vector<Panel> panels;
    Items below;
};

using PageLayout = std::variant<BoardPage, PanelPage>;

// Notices and tabs stand above the page, or where room is short, at the start of its panel.
struct PageTop {
    Item notice, tabs;
};

void draw_page(Ui& ui, Rect area, PageLayout page, const PageTop& top = {});
// Across the board's top edge.
void draw_notice_on(Ui& ui, Rect board, const Item& notice);

}  // namespace millwright::gui
