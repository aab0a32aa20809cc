#pragma once

#include "activity/activity.hpp"
#include "coach/candidates.hpp"
#include "coach/outlook.hpp"
#include "coach/review.hpp"
#include "rules/symmetry.hpp"

namespace millwright {

// A free board: any position, every move weighed, and the reasons for the one that the learner asks about.
class ExploreActivity final : public Activity {
public:
    ExploreActivity(const Services& services, Game game);

    // Up to the position in view.
    const Game& game() const { return game_; }
    // With the moves that have been stepped back over.
    const Game& whole_game() const { return whole_; }
    void go_to(int ply);
    void load(Game game);
    void transform(Symmetry symmetry);

    const std::vector<Candidate>& candidates() const { return candidates_; }
    const std::optional<Outlook>& outlook() const { return outlook_; }
    // "Why not this move?"
    void ask_about(Move move);
    Move asked() const { return asked_; }
    const std::optional<MoveReview>& answer() const { return answer_; }

    // While a position is being set up, a click on a point goes from empty to White to Black.
    const std::optional<Setup>& setup() const { return setup_; }
    void begin_setup();
    // Black's hand fixes White's.
    void set_turn(Side side, int black_in_hand);
    void clear_board();
    // Why the set-up is impossible; empty if it is fine.
    std::string objection() const;

    BoardView board() const override;
    std::optional<Variation> variation() const override;
    void play(Move move) override;
    void pick(Point point) override;
    bool can(Action action) const override;
    void update() override;
    bool thinking() const override { return weighing_.pending() || asking_.pending(); }

private:
    struct Weighed {
        std::vector<Candidate> candidates;
        std::optional<Outlook> outlook;
    };

    void act(Action allowed) override;
    void weigh(std::size_t pass);

    const Services& services_;
    Game whole_, game_;
    std::optional<Setup> setup_;
    std::vector<Candidate> candidates_;
    std::optional<Outlook> outlook_;
    std::size_t pass_ = 0;
    Move asked_;
    std::optional<MoveReview> answer_;
    Task<Weighed> weighing_;
    Task<MoveReview> asking_;
};

}  // namespace millwright
