#pragma once

#include <mutex>

#include "activity/exercise.hpp"
#include "coach/summary.hpp"

namespace millwright {

// Steps through a game while its moves are graded in the background, and lets the learner try their errors again.
class ReviewActivity final : public Activity {
public:
    ReviewActivity(const Services& services, SavedGame game);

    const SavedGame& saved() const { return saved_; }
    // One for each move. Verdicts arrive first, then explanations.
    const Reviews& reviews() const { return reviews_; }
    bool complete() const { return !grading_.pending(); }
    const Summary& summary() const { return summary_; }
    std::string annotated_pgn() const { return to_pgn(annotated(saved_.record(), reviews_)); }

    // Until the learner moves through the game, or asks for it again.
    bool shows_summary() const { return shows_summary_; }
    // The move in view, shown on the board before it. One past the last move shows the end.
    int ply() const { return ply_; }
    const MoveReview* current() const {
        return ply_ < std::ssize(reviews_) && reviews_[ply_] ? &*reviews_[ply_] : nullptr;
    }
    // What the record's own author wrote about the move in view.
    std::string remark() const;
    void go_to(int ply);

    // While learning from mistakes, the answer is hidden.
    bool practising() const { return practice_.has_value(); }
    Feedback practice_feedback() const;

    BoardView board() const override;
    std::optional<Variation> variation() const override;
    void play(Move move) override;
    bool can(Action action) const override;
    void update() override;
    bool thinking() const override { return grading_.pending() || (practice_ && practice_->thinking()); }

private:
    void act(Action allowed) override;
    void practise(int ply);
    // The next one round the game, from the move in view.
    std::optional<int> next_error() const;
    std::optional<int> own_error_from(int first) const;

    const Services& services_;
    SavedGame saved_;
    Reviews reviews_;
    Summary summary_;
    int ply_ = 0;
    bool shows_summary_ = true, shown_ = false;
    std::optional<Exercise> practice_;
    Task<Reviews> grading_;
};

}  // namespace millwright
