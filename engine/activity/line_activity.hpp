#pragma once

#include "activity/activity.hpp"

namespace millwright {

// Steps through a line that the coach has worked out, saying what each move does.
class LineActivity final : public Activity {
public:
    explicit LineActivity(const Variation& variation);

    const Game& game() const { return game_; }
    // The move in view, shown on the board before it. One past the last move shows the end.
    int ply() const { return ply_; }
    void go_to(int ply) { ply_ = std::clamp(ply, 0, game_.plies()); }
    Feedback feedback() const;

    BoardView board() const override;
    bool can(Action action) const override { return stepped(action, ply_, game_.plies()).has_value(); }
    void update() override {}
    bool thinking() const override { return false; }

private:
    void act(Action allowed) override { ply_ = *stepped(allowed, ply_, game_.plies()); }

    Game game_;
    int ply_ = 0;
};

}  // namespace millwright
