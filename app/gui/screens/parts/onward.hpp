#pragma once

#include "gui/screens/routes.hpp"
#include "gui/widgets/controls.hpp"

namespace millwright::gui {

// The way on through today's session, for a screen on which something ends.
class Onward {
public:
    explicit Onward(const Services& services) : services_(services) {}

    // If a session was under way when the screen opened. Then this is the screen's one filled button.
    bool leads() const { return leads_; }
    bool has_more() const { return next() != nullptr; }
    // Takes its room from the bottom of the rectangle. It draws nothing unless it leads.
    void draw(Ui& ui, Rect& rect, const Content& content, Navigator& navigator, Look look = Look::filled) const;
    Look others() const { return leads_ ? Look::outlined : Look::filled; }

private:
    const Errand* next() const { return services_.profile.diary.next_errand(day_of(services_.now())); }

    const Services& services_;
    bool leads_ = next() != nullptr;
};

}  // namespace millwright::gui
