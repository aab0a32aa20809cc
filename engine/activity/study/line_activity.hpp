#pragma once

#include "activity/activity.hpp"
#include "coach/story.hpp"

namespace millwright {

// Tells the story of a line a stage at a time, and where it is lost, lets the learner try any defence against it.
class LineActivity final : public Activity {
public:
    enum class State {
        telling,
        defending,  // the learner is to move
        answering,
        refuted,
    };

    LineActivity(const Services& services, Variation variation);

    State state() const { return state_; }
    const Variation& source() const { return source_; }
    bool shows_better() const { return shows_better_; }
    void tell(bool better);

    // The line that is told, or the defence so far.
    const Game& line() const { return line_; }
    // How many of its moves have been made.
    int ply() const { return ply_; }
    void go_to(int ply);
    const std::vector<StoryStage>& stages() const { return stages_; }
    // The one that holds the last move made.
    int stage() const;
    // Plays it from its first move.
    void play_stage(int stage);
    // What is known of where the line leads.
    std::string caption() const;
    Feedback feedback(const Presentation& presentation = {}) const {
        return presentation.worded([&] { return current_feedback(); });
    }

    void play(Move move) override;
    bool can(Action action) const override;
    void update() override;
    bool thinking() const override { return pause_.pending() || probing_.pending() || answering_.pending(); }

private:
    // For the opponent, after the first move of each line.
    struct Values {
        std::optional<Value> played, better;
    };

    BoardView board_view(const Presentation& presentation) const override;
    void act(Action allowed) override;
    Feedback current_feedback() const;
    void begin_defence();
    Side learner() const { return source_.start.to_move(); }

    const Services& services_;
    Variation source_;
    State state_ = State::telling;
    bool shows_better_ = false;
    Values values_;
    Game line_;
    int ply_ = 0;
    std::vector<StoryStage> stages_;
    Timer pause_;
    Task<Values> probing_;
    Task<Move> answering_;
};

}  // namespace millwright
