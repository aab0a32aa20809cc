#pragma once

#include "coach/grade.hpp"
#include "gui/widgets/ui.hpp"
#include "rules/study.hpp"

namespace millwright::gui {

// The main line in two columns, with each variation running on beneath the move that it replaces.
class MoveTree {
public:
    // Returns the move clicked.
    std::optional<NodeId> draw(Ui& ui, Rect rect, const Study& study, const std::map<NodeId, Grade>& grades,
                               NodeId current);

private:
    struct Cell {
        NodeId node;
        Rect rect;  // from the top left of the list
        std::string text;
        int number = 0;  // to put before it, in the main line
        bool in_main_line = false, was_played = false;
    };

    void lay_out(const Ui& ui, const GameTree& tree, float width);
    // `turn` counts the plies since White's first. Returns the next free line.
    float flow(const Ui& ui, const GameTree& tree, NodeId first, int turn, Rect line);
    static void draw_cell(Ui& ui, Rect rect, const Cell& cell, const Note& note, std::optional<Grade> grade,
                          bool is_current);

    std::vector<Cell> cells_;
    float height_ = 0;
    std::tuple<int, float, float> laid_out_for_{-1, 0, 0};
    std::pair<NodeId, float> revealed_{NodeId::none, 0};
    int frames_to_reveal_ = 0;
};

}  // namespace millwright::gui
