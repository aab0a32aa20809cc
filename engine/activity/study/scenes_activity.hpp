#pragma once

#include "activity/exercise.hpp"
#include "coach/concepts/concept.hpp"
#include "coach/scenes.hpp"

namespace millwright {

// A beginner's review: a few moves of a game are played again on the board, and those that went wrong can be mended.
class ScenesActivity final : public Activity {
public:
    enum class State { finding, replaying, told, mending, finished };

    ScenesActivity(const Services& services, SavedGame game);

    State state() const { return state_; }
    const SavedGame& saved() const { return saved_; }
    const std::vector<Scene>& scenes() const { return scenes_; }
    int scene_index() const { return index_; }
    Feedback feedback() const;
    bool is_mended() const { return mending_ && mending_->state() == Exercise::State::solved; }

    void play(Move move) override;
    void touch(Point point) override;
    bool can(Action action) const override;
    void update() override;
    bool thinking() const override {
        return finding_.pending() || state_ == State::replaying || (mending_ && mending_->thinking());
    }

private:
    BoardView board_view(const Presentation& presentation) const override;
    void act(Action allowed) override;
    const Scene& scene() const { return scenes_[index_]; }
    const Position& before() const { return game_.positions()[scene().ply]; }
    std::string opponents_name() const { return saved_.opponent_of(before().to_move()); }
    // What is said of the moves once they are made.
    Caption telling() const;
    // The same of a try that has not mended it.
    Caption objection() const;
    void replay(int index);
    void start_mending();

    const Services& services_;
    SavedGame saved_;
    Game game_;
    State state_ = State::finding;
    std::vector<Scene> scenes_;
    int index_ = 0, plies_shown_ = 0;
    std::optional<Exercise> mending_;
    Task<std::vector<Scene>> finding_;
    Timer pause_;
};

}  // namespace millwright
