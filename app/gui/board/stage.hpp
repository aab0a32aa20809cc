// The board with its trays, and the panel beside it: the same place on every screen.
#pragma once

#include "gui/board/board_widget.hpp"

namespace millwright::gui {

struct StageLayout {
    Rect bar, board, upper_tray, lower_tray, panel;

    StageLayout(const Ui& ui, Rect area);
};

struct StageExtras {
    std::array<std::string, 2> players;  // by side
    bool shows_turn = true;
    PointSet lit;
    Side below = Side::white;  // the board itself is the same from either side
};

// "You" and "Opponent", by side.
std::array<std::string, 2> learner_and_opponent(Side learner);

class Stage {
public:
    BoardEvent draw(Ui& ui, const StageLayout& layout, const BoardView& view, const StageExtras& extras);

private:
    BoardWidget board_;
};

// White's share grows from below.
void evaluation_bar(Ui& ui, Rect rect, Score for_white);

}  // namespace millwright::gui
