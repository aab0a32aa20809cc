#pragma once

#include "activity/activity.hpp"
#include "rules/cursor.hpp"

namespace millwright {

// Steps through a line that the coach has worked out, saying what each move does.
class LineActivity final : public Activity {
public:
    explicit LineActivity(const Variation& variation);

    // The move in view is shown on the board before it. One past the last move shows the end.
    const Cursor& cursor() const { return cursor_; }
    void go_to(int ply) { cursor_.go_to(ply); }
    Feedback feedback() const;

    BoardView board() const override;
    bool can(Action action) const override {
        return stepped(action, cursor_.ply(), cursor_.line().plies()).has_value();
    }
    void update() override {}
    bool thinking() const override { return false; }

private:
    void act(Action allowed) override { go_to(*stepped(allowed, cursor_.ply(), cursor_.line().plies())); }

    Cursor cursor_;
};

}  // namespace millwright
