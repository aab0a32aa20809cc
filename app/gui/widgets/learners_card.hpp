#pragma once

#include "gui/desk.hpp"
#include "gui/widgets/ui.hpp"

namespace millwright::gui {

// Who is learning, and the way to add a learner, or to export or import one.
class LearnersCard {
public:
    void draw(Ui& ui, Column& column, Desk& desk);

private:
    void draw_transfers(Ui& ui, Rect row, Desk& desk);

    std::vector<std::string> names_;
    int last_frame_ = 0;
    std::string new_name_, message_;
};

}  // namespace millwright::gui
