#pragma once

#include "coach/review.hpp"
#include "gui/widgets/text.hpp"
#include "rules/cursor.hpp"

namespace millwright::gui {

// A shape and a sign for each grade worth pointing out. Returns false for the others.
bool draw_grade_badge(Ui& ui, Vec centre, Grade grade, float size = 18);
Item grade_badge(Grade grade);
Ink ink_of(Grade grade);

// Moves in two numbered columns.
struct MoveColumns {
    struct Cell {
        std::string words;
        Ink ink = &Palette::text;
        bool forks = false, is_a_slip = false;
    };

    int count = 0;
    Side first = Side::white;
    int first_number = 1;
    int current = -1;  // the ply to pick out and keep in view
    std::function<Cell(int ply)> cell;
    std::function<void(int ply)> choose;  // if they can be pressed
};
Item move_columns(MoveColumns moves);

struct MoveListOptions {
    int current = -1;
    std::function<void(int ply)> choose;
    std::string prompt;              // stands where the next move will
    const Cursor* cursor = nullptr;  // if the game is its line: forks and variations are marked
    int first_number = 1;
};
// The game must outlive the frame.
Item move_list(const Game& game, MoveListOptions options);

// The other moves that the tree has at that ply; failing those, the way back from a variation. Nothing for a tree of
// one line.
Item branch_row(const Cursor& cursor, int ply, const std::function<void(NodeId)>& go_to);

}  // namespace millwright::gui
