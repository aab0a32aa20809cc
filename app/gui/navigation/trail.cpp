#include "gui/navigation/trail.hpp"

namespace millwright::gui {

void Trail::follow(const Pages& pages) {
    const Place now{pages.page(), pages.opened(pages.page()) != nullptr, pages.has_overlay()};
    if (now == places_.back()) return;
    if (const auto earlier = std::ranges::find(places_, now); earlier != places_.end()) {
        places_.erase(earlier + 1, places_.end());
        return;
    }
    // Back leads to no question that has been answered, no screen that is closed, and no front that a game hides.
    const Screen* opened = pages.opened(now.page);
    places_.erase(std::remove_if(places_.begin() + 1, places_.end(),
                                 [&](const Place& place) {
                                     return place.has_an_overlay ||
                                            (place.has_a_screen_opened && !pages.opened(place.page)) ||
                                            (place == Place{now.page} && opened && !opened->yields_to_front());
                                 }),
                  places_.end());
    places_.push_back(now);
}

void Trail::go_back(Navigator& navigator) {
    if (steps() == 0) return;
    navigator.request([target = places_[places_.size() - 2]](Pages& pages) {
        if (pages.in_view().is_modal()) return pages.in_view().escape();
        const Screen* opened = pages.opened(target.page);
        if (!target.has_a_screen_opened && opened && opened->yields_to_front()) pages.open_on(target.page, nullptr);
        pages.turn_to(target.page);
    });
}

}  // namespace millwright::gui
