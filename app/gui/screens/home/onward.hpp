#pragma once

#include "gui/navigation/routes.hpp"
#include "gui/widgets/buttons.hpp"

namespace millwright::gui {

// The way on through today's session, for a screen on which something ends.
class Onward {
public:
    // Homework leads back to Home, where it is handed in.
    explicit Onward(Navigator& navigator, bool is_homework = false)
        : navigator_(navigator), is_homework_(is_homework) {}

    // If a session was under way when the screen opened. Then this is the screen's one filled button.
    bool leads() const { return leads_; }
    bool has_more() const { return next() != nullptr; }
    // Nothing unless it leads.
    Item button(Look look = Look::filled) const;
    Look others() const { return leads_ ? Look::outlined : Look::filled; }

private:
    const PlanItem* next() const;

    Navigator& navigator_;
    bool is_homework_;
    bool leads_ = is_homework_ || next() != nullptr;
};

}  // namespace millwright::gui
