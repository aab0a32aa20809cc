// Asking who the learner is in their records.
#pragma once

#include "gui/screens/parts/common.hpp"

namespace millwright::gui {

// "You played: White, Black, Neither". Returns the one pressed.
std::optional<Seat> seat_choice(Ui& ui, Rect row, Seat seat);

// Asks once for a name, and once for a side in games without names. Draws nothing when there is nothing to ask.
class IdentityQuestion {
public:
    void draw(Ui& ui, Column& column, Session& session, Navigator& navigator);

private:
    void ask_for_name(Ui& ui, Column& column, Profile& profile, Navigator& navigator) const;
    void ask_for_side(Ui& ui, Column& column, Profile& profile) const;

    std::optional<int> shelf_revision_;
    std::vector<NameCount> named_;
    int unnamed_ = 0;
};

}  // namespace millwright::gui
