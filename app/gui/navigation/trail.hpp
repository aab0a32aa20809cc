#pragma once

#include "gui/navigation/navigator.hpp"

namespace millwright::gui {

// The way by which the learner came from Home to the screen in view, for a Back button. It has no loops.
class Trail {
public:
    void follow(const Pages& pages);
    // How often Back leads somewhere.
    int steps() const { return static_cast<int>(places_.size()) - 1; }
    void go_back(Navigator& navigator);

private:
    struct Place {
        Page page = Page::home;
        bool has_a_screen_opened = false, has_an_overlay = false;

        bool operator==(const Place&) const = default;
    };

    std::vector<Place> places_{{}};
};

}  // namespace millwright::gui
