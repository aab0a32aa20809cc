#pragma once

#include "activity/exercise.hpp"
#include "content/endings.hpp"

namespace millwright {

// One fresh ending after another, played out against the tables.
class EndingActivity final : public Activity {
public:
    enum class State { seeking, none_found, playing, spoilt, done };

    EndingActivity(const Services& services, EndingKind kind);

    State state() const;
    // Its difficulty is that of the position on the board, once there is one.
    const EndingKind& kind() const { return attempt_.kind; }
    const EndingAttempt& attempt() const { return attempt_; }
    // Null until a position is found.
    const Exercise* exercise() const { return exercise_ ? &*exercise_ : nullptr; }
    int moves_made() const;
    // "7 against 4"
    std::string title() const;
    std::string goal_text() const;
    Feedback feedback() const;
    std::vector<std::string> hints() const;

    std::optional<Variation> variation() const override;
    void play(Move move) override;
    bool can(Action action) const override;
    void update() override;
    bool thinking() const override;

private:
    struct Progress {
        std::optional<int> distance;
        bool lost_time = false;  // the last move kept the win, and brought it no nearer
    };

    BoardView board_view(const Presentation& presentation) const override;
    void act(Action allowed) override;
    void measure_progress();
    void seek(Difficulty difficulty);
    void put_on_record();
    std::string progress_text() const;

    const Services& services_;
    EndingAttempt attempt_;
    std::uint64_t sought_ = 0;
    Task<std::optional<FreshEnding>> seeking_;
    std::optional<FreshEnding> ending_;
    std::optional<Exercise> exercise_;
    Task<Progress> measuring_;
    Progress progress_;
    Task<Reasons> explaining_;
    Reasons hint_reasons_;
};

}  // namespace millwright
