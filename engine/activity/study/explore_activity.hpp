#pragma once

#include <deque>

#include "activity/activity.hpp"
#include "coach/candidates.hpp"
#include "rules/cursor.hpp"

namespace millwright {

// A free board: any position, every move weighed, and the reasons for the one that the learner asks about.
// Another move makes a variation, and another position puts this board aside, so nothing is ever erased.
class ExploreActivity final : public Activity {
public:
    enum class State { browsing, asking, setting_up };

    ExploreActivity(const Services& services, Cursor cursor);

    State state() const { return state_; }
    const Cursor& cursor() const { return cursor_; }
    void go_to(int ply);
    void go_to(NodeId node);
    // Undo brings back the board that was here.
    void open(Cursor cursor);
    void transform(Symmetry symmetry);
    // With the line in view as its main line.
    Record record() const;

    const std::vector<Candidate>& candidates() const { return candidates_; }
    const std::optional<Outlook>& outlook() const { return outlook_; }
    // How far off the win is, or which draw rule stands in its way.
    std::string outlook_text() const;
    // "Why not this move?" With no move, the question is dropped.
    void ask_about(Move move);
    Move asked() const { return asked_; }
    const std::optional<MoveReview>& answer() const { return answer_; }

    // While a position is being set up, a click on a point goes from empty to White to Black.
    const Setup& setup() const { return setup_; }
    void begin_setup();
    // Black's hand fixes White's.
    void set_turn(Side side, int black_in_hand);
    void clear_board() { setup_ = {.rules = setup_.rules}; }
    // Why the set-up is impossible; empty if it is fine.
    std::string objection() const;

    std::optional<Variation> variation() const override;
    void play(Move move) override;
    void pick(Point point) override;
    bool can(Action action) const override;
    void update() override;
    bool thinking() const override { return weighing_.pending() || asking_.pending(); }
    void consult_tables() override;

private:
    struct Weighed {
        std::vector<Candidate> candidates;
        std::optional<Outlook> outlook;
        std::optional<int> distance;
    };

    BoardView board_view(const Presentation& presentation) const override;
    void act(Action allowed) override;
    void fill_hands(int black_in_hand);
    void arrived();
    void weigh(std::size_t pass);
    void bring_back();

    const Services& services_;
    State state_ = State::browsing;
    Cursor cursor_;
    std::deque<Cursor> put_aside_;  // the latest last
    Setup setup_;
    int wanted_in_hand_ = 0;  // for Black, where the men on the board leave room for so many
    std::vector<Candidate> candidates_;
    std::optional<Outlook> outlook_;
    std::optional<int> distance_;
    std::size_t pass_ = 0;
    Judge judge_;  // the same for every pass
    Move asked_;
    std::optional<MoveReview> answer_;
    Task<Weighed> weighing_;
    Task<MoveReview> asking_;
};

}  // namespace millwright
