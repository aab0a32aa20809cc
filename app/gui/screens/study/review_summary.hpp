#pragma once

#include "activity/study/review_activity.hpp"
#include "gui/navigation/routes.hpp"
#include "gui/widgets/buttons.hpp"
#include "services/played_moves.hpp"

namespace millwright::gui {

// A record that stops at a fault says so, as the game went on.
std::string ending_of(const ReviewActivity& review);

// A reviewed game as a whole, and all that can be done with it.
class ReviewSummary {
public:
    ReviewSummary(ReviewActivity& review, Navigator& navigator) : review_(review), navigator_(navigator) {}

    void refresh();
    void update() { results_.update(); }
    bool is_busy() const { return results_.pending(); }
    Items show();

private:
    Item copy_button(Key key, RecordForm form);
    Item opening();
    Item for_the_record();

    ReviewActivity& review_;
    Navigator& navigator_;
    PlayedMoves results_;
    bool shows_exports_ = false;
    std::optional<std::pair<RecordForm, int>> copied_;  // with the study's revision, when it went to the clipboard
};

}  // namespace millwright::gui
