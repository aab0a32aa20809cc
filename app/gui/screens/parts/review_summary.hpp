#pragma once

#include "activity/review_activity.hpp"
#include "gui/screens/parts/common.hpp"

namespace millwright::gui {

// A record that stops at a fault says so, as the game went on.
std::string ending_of(const ReviewActivity& review);

// A reviewed game as a whole, and all that can be done with it.
class ReviewSummary {
public:
    void draw(Ui& ui, Column& column, ReviewActivity& review, Session& session, Navigator& navigator);

private:
    void draw_export(Ui& ui, Rect row, const ReviewActivity& review, Navigator& navigator);

    std::optional<int> copied_revision_, sanmill_revision_;  // of the study, when it went to the clipboard
};

}  // namespace millwright::gui
