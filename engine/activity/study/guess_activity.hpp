#pragma once

#include "activity/activity.hpp"

namespace millwright {

// The learner takes one side of a game and guesses its moves. A guess is judged by its worth, not only by the record.
class GuessActivity final : public Activity {
public:
    enum class State { asking, judging, told, finished };
    struct Tally {
        int guesses = 0, sound = 0;
        int same = 0;    // as was played
        int better = 0;  // sound, where the move played was an error

        bool operator==(const Tally&) const = default;
    };
    struct Answer {
        std::optional<MoveReview> guess;  // none if the learner passed
        MoveReview played;
    };

    GuessActivity(const Services& services, SavedGame game, Side side, int from_ply = 0);

    State state() const { return state_; }
    const SavedGame& saved() const { return saved_; }
    const Game& game() const { return game_; }
    Side side() const { return side_; }
    // Of the move to guess.
    int ply() const { return ply_; }
    const Tally& tally() const { return tally_; }
    // Once it is told.
    const Answer& answer() const { return answer_; }
    std::string note() const;
    Feedback feedback() const;
    // Starts the count again, from the move in view.
    void take_side(Side side);

    std::optional<Variation> variation() const override;
    void play(Move move) override;
    bool can(Action action) const override;
    void update() override;
    bool thinking() const override { return judging_.pending(); }

private:
    BoardView board_view(const Presentation& presentation) const override;
    void act(Action allowed) override;
    void ask_from(int ply);
    void judge(Move guess);
    Feedback verdict() const;

    const Services& services_;
    SavedGame saved_;
    Game game_;
    Side side_;
    int ply_ = 0;
    State state_ = State::asking;
    Tally tally_;
    Answer answer_;
    Task<Answer> judging_;
};

}  // namespace millwright
