#pragma once

#include "activity/exercise.hpp"
#include "coach/summary.hpp"
#include "rules/study.hpp"
#include "services/game_reviewer.hpp"

namespace millwright {

// A game under study. Its moves and variations are graded, the learner adds their own, with notes and drawings, and
// may try their errors again. Each change goes into the library at once.
class ReviewActivity final : public Activity {
public:
    enum class State {
        summary,  // until the learner moves through the game, or asks for it again
        browsing,
        drawing,     // a click marks the board instead of moving
        practising,  // the answer is hidden
        revealed,    // still practising, but with the answer shown
    };

    ReviewActivity(const Services& services, SavedGame game);

    State state() const { return state_; }
    const SavedGame& saved() const { return saved_; }
    // The game as it was played, and what is known of its moves so far.
    const Game& game() const { return game_; }
    const Reviews& reviews() const { return reviews_; }
    bool complete() const;
    const Summary& summary() const { return summary_; }
    std::string annotated_pgn() const { return millwright::annotated_pgn(saved_.record(), reviews_); }
    void take_seat(Seat seat);

    const Study& study() const { return study_; }
    const Cursor& cursor() const { return study_.cursor(); }
    const std::map<NodeId, Grade>& grades() const { return grades_; }
    // The move in view is shown on the board before it, but a variation's last also on the board after it.
    // One past the game's last move shows its end.
    int ply_in_view() const;
    const MoveReview* current() const;
    bool in_variation() const;
    // Along the line in view.
    void go_to(int ply);
    void go_to_game(int ply);
    void look_at(NodeId move);

    // Of the move in view; in the summary, of the game.
    NodeId noted() const { return state_ == State::summary ? NodeId::root : study_.in_view(); }
    std::string note() const;
    void write(std::string note);
    // What the record has there that cannot be played.
    std::string remark() const;
    Drawing::Ink ink() const { return ink_; }
    void choose(Drawing::Ink ink) { ink_ = ink; }

    bool practising() const { return state_ == State::practising || state_ == State::revealed; }
    Feedback practice_feedback() const;

    std::optional<Variation> variation() const override;
    void play(Move move) override;
    void pick(Point point) override;
    void draw(Point from, Point to) override;
    bool can(Action action) const override;
    void update() override;
    bool thinking() const override { return reviewer_.busy() || (practice_ && practice_->thinking()); }
    void consult_tables() override { reviewer_.consult_tables(); }

private:
    BoardView board_view(const Presentation& presentation) const override;
    void act(Action allowed) override;
    bool can_in_practice(Action action) const;
    void act_in_practice(Action allowed);
    void take_stock();
    void grade_variations();
    // After the study's cursor or tree has changed.
    void read_the_study();
    void keep();
    void read_the_library();
    void show_summary();
    void practise();
    Marks marks() const;
    bool is_own(int ply) const;
    // The learner's next one round the game, from the move in view; the opponent's if they made none.
    std::optional<int> next_error() const;
    std::optional<int> own_error_from(int first) const;
    NodeId other_move() const;

    const Services& services_;
    SavedGame saved_;
    Game game_;
    Study study_;
    int kept_revision_ = 0, library_revision_;
    GameReviewer reviewer_;
    Reviews reviews_, line_reviews_;
    std::map<NodeId, Grade> grades_;
    Summary summary_;
    State state_ = State::summary;
    std::optional<Exercise> practice_;
    Drawing::Ink ink_ = Drawing::Ink::blue;
    Point pen_ = Point::none;  // where the arrow being drawn begins
};

}  // namespace millwright
