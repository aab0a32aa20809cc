// In Explore: getting a position onto the board, and taking it elsewhere.
#pragma once

#include "activity/study/explore_activity.hpp"
#include "gui/navigation/routes.hpp"

namespace millwright::gui {

// While men are being put on the board by hand.
Panel setup_panel(ExploreActivity& explore);

class PositionTools {
public:
    PositionTools(ExploreActivity& explore, Navigator& navigator) : explore_(explore), navigator_(navigator) {}

    void refresh();
    Item show();

private:
    void read(std::string typed);
    void ask_for_picture();
    void review();

    ExploreActivity& explore_;
    Navigator& navigator_;
    std::string shown_, text_, problem_, saved_;
};

}  // namespace millwright::gui
