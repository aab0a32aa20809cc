#pragma once

#include "activity/activity.hpp"
#include "coach/concepts/concept.hpp"
#include "coach/questions.hpp"

namespace millwright {

// Shows why. It steps through one line, or through two at once up to the moment where they differ, and answers
// questions. Where a side is lost, the learner may try any defence.
class LineActivity final : public Activity {
public:
    enum class State {
        showing,
        choosing_a_move,  // to ask why not that one
        choosing_a_man,   // to ask what he is doing
        defending,        // the learner is to move
        answering,
        refuted,
    };
    enum class Question { threat, move, man };

    LineActivity(const Services& services, Variation variation);

    State state() const { return state_; }
    const Variation& source() const { return source_; }
    // Two boards are on show.
    bool compares() const;
    // The one that board() gives, and all that there is room for in an upright window.
    Branch in_view() const { return in_view_; }
    void look_at(Branch branch) { in_view_ = branch; }

    // The line in view, or the defence so far.
    const Game& line() const { return defence_ ? *defence_ : lines_[static_cast<int>(in_view_)]; }
    // How many of its moves have been made.
    int ply() const { return defence_ ? defence_->plies() : ply_; }
    int last_ply() const { return std::max(lines_[0].plies(), lines_[1].plies()); }
    void go_to(int ply);

    BoardView board_of(Branch branch) const;
    std::string title_of(Branch branch) const;
    // What is said under one of two boards.
    std::string caption_of(Branch branch) const { return caption(branch).text; }
    Feedback feedback() const;

    void ask(Question question);
    // What Action::practise is called here.
    Key challenge() const;

    void play(Move move) override;
    void pick(Point point) override;
    bool can(Action action) const override;
    void update() override;
    bool thinking() const override {
        return pause_.pending() || probing_.pending() || replying_.pending() || pondering_.pending();
    }

private:
    using Answer = std::variant<Threat, ManAtWork, MoveReview>;

    BoardView board_view(const Presentation&) const override { return board_of(in_view_); }
    void act(Action allowed) override;
    void show(Variation variation);
    Caption caption(Branch branch) const;
    std::optional<Caption> answer() const;
    Feedback defence_feedback() const;
    std::string standing() const;
    // Where a side is lost and to move, if there is such a place.
    std::optional<Game> lost_cause() const;
    void take_reply(Move reply);

    const Evidence* evidence() const { return evidence_in(source_.reasons); }
    bool is_at_the_moment() const { return evidence() && ply_ == last_ply(); }
    bool is_a_squeeze() const { return evidence() && rules_of(evidence()->kind).is_a_squeeze; }
    Game so_far(Branch branch) const;
    Side mover() const { return source_.start.to_move(); }

    const Services& services_;
    Variation source_;
    std::array<Game, 2> lines_;                   // by branch
    std::array<std::optional<Value>, 2> values_;  // for the mover, after each first move, if proven
    State state_ = State::showing;
    Branch in_view_ = Branch::played;
    int ply_ = 0;
    std::optional<Answer> answer_;
    std::optional<Game> defence_;
    Timer pause_;
    Task<std::array<std::optional<Value>, 2>> probing_;
    Task<Answer> pondering_;
    Task<Move> replying_;
};
inline constexpr auto question_names = names_of<LineActivity::Question>("threat", "move", "man");

}  // namespace millwright
