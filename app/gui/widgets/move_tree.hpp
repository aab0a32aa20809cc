#pragma once

#include "coach/grade.hpp"
#include "gui/layout/item.hpp"
#include "rules/study.hpp"

namespace millwright::gui {

// The main line in two columns, with each variation running on beneath the move that it replaces.
class MoveTree {
public:
    using Choose = std::function<void(NodeId)>;

    // The study and the grades must outlive the frame.
    Item show(const Study& study, const std::map<NodeId, Grade>& grades, Choose choose);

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
    void draw(Ui& ui, Rect all, const Study& study, const std::map<NodeId, Grade>& grades, const Choose& choose) const;
    static void draw_cell(Ui& ui, Rect rect, const Cell& cell, const Note& note, std::optional<Grade> grade,
                          bool is_current);

    std::vector<Cell> cells_;
    float height_ = 0;
    std::tuple<int, float, float, float> laid_out_for_{-1, 0, 0, 0};
};

}  // namespace millwright::gui
