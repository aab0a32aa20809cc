#pragma once

#include "activity/activity.hpp"
#include "coach/review.hpp"

namespace millwright {

// Steps through a game while its moves are graded in the background.
class ReviewActivity final : public Activity {
public:
    ReviewActivity(const Services& services, SavedGame game);

    const SavedGame& saved() const { return saved_; }
    // One for each move graded so far, from the first on.
    const std::vector<MoveReview>& reviews() const { return reviews_; }

    // The move in view, shown on the board before it. One past the last move shows the end.
    int ply() const { return ply_; }
    const MoveReview* current() const { return ply_ < std::ssize(reviews_) ? &reviews_[ply_] : nullptr; }
    void go_to(int ply) { ply_ = std::clamp(ply, 0, saved_.game.plies()); }

    BoardView board() const override;
    bool can(Action action) const override;
    void update() override;
    bool thinking() const override { return grading_.pending(); }

private:
    void act(Action allowed) override;
    void grade_next();
    // The next one round the game, from the move in view.
    std::optional<int> next_error() const;

    const Services& services_;
    SavedGame saved_;
    std::vector<MoveReview> reviews_;
    int ply_ = 0;
    Task<MoveReview> grading_;
};

}  // namespace millwright
