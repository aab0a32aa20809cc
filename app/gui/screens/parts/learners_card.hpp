#pragma once

#include "gui/screens/routes.hpp"
#include "gui/widgets/ui.hpp"

namespace millwright::gui {

// Who is learning, and the way to add a learner, or to export or import one.
class LearnersCard {
public:
    void draw(Ui& ui, Column& column, Session& session, Navigator& navigator);

private:
    void draw_transfers(Ui& ui, Rect row, Session& session, Navigator& navigator);

    std::vector<std::string> names_;
    int last_frame_ = 0;
    std::string new_name_, message_;
};

}  // namespace millwright::gui
