#pragma once

#include "activity/analyst.hpp"
#include "activity/exercise.hpp"
#include "coach/summary.hpp"
#include "rules/cursor.hpp"

namespace millwright {

// Steps through a game and its variations while their moves are graded, and lets the learner try their errors again.
class ReviewActivity final : public Activity {
public:
    enum class State {
        summary,  // until the learner moves through the game, or asks for it again
        browsing,
        practising,  // the answer is hidden
        revealed,    // still practising, but with the answer shown
    };

    ReviewActivity(const Services& services, SavedGame game);

    State state() const { return state_; }
    const SavedGame& saved() const { return saved_; }
    // The main line, and what is known of its moves so far.
    const Game& game() const { return game_; }
    const Reviews& reviews() const { return reviews_; }
    bool complete() const;
    const Summary& summary() const { return summary_; }
    std::string annotated_pgn() const { return millwright::annotated_pgn(saved_.record(), reviews_); }

    // The move in view is shown on the board before it. One past the last move shows the end.
    const Cursor& cursor() const { return cursor_; }
    const Reviews& line_reviews() const { return line_reviews_; }
    const MoveReview* current() const;
    // What the record's own author wrote about the move in view.
    std::string remark() const;
    // Along the line in view.
    void go_to(int ply);
    void go_to_main_line(int ply);
    void look_at(NodeId move);

    bool practising() const { return state_ == State::practising || state_ == State::revealed; }
    Feedback practice_feedback() const;

    BoardView board() const override;
    std::optional<Variation> variation() const override;
    void play(Move move) override;
    bool can(Action action) const override;
    void update() override;
    bool thinking() const override { return analyst_.busy() || (practice_ && practice_->thinking()); }
    void consult_tables() override { analyst_.consult_tables(); }

private:
    void act(Action allowed) override;
    bool can_in_practice(Action action) const;
    void act_in_practice(Action allowed);
    void take_stock();
    void show_summary();
    void practise();
    // In the main line: the next one round the game, from the move in view.
    std::optional<int> next_error() const;
    std::optional<int> own_error_from(int first) const;

    const Services& services_;
    SavedGame saved_;
    Game game_;
    Cursor cursor_;
    Analyst analyst_;
    Reviews reviews_, line_reviews_;
    Summary summary_;
    State state_ = State::summary;
    std::optional<Exercise> practice_;
};

}  // namespace millwright
