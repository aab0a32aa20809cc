#pragma once

#include <memory>

#include "activity/exercise.hpp"
#include "coach/concepts/concept.hpp"
#include "content/content.hpp"
#include "path/mastery.hpp"
#include "progress/schedule.hpp"

namespace millwright {

// One puzzle after another, in one of the trainer's modes.
class PuzzleActivity final : public Activity {
public:
    enum class State { solving, moving_on, finished };  // only a rush moves on by itself

    PuzzleActivity(const Services& services, std::shared_ptr<const Content> content, Mode mode,
                   std::optional<Topic> topic = {})
        : PuzzleActivity(services, std::move(content), Workout{mode, std::move(topic)}) {}
    PuzzleActivity(const Services& services, std::shared_ptr<const Content> content, Workout workout);

    const Workout& workout() const { return workout_; }
    const ModeRules& rules() const { return rules_of(workout_.mode); }
    // "Today's puzzles", "Forks"
    std::string title() const;
    // There is no further puzzle. Those below, down to hints(), need one.
    bool finished() const { return state_ == State::finished; }
    Feedback ending() const;
    struct Tried {
        Puzzle puzzle;
        Success success;
    };
    // In this workout, and for a daily set also earlier that day.
    const std::vector<Tried>& tried() const { return tried_; }
    // How many there are to be, if that is known.
    std::optional<int> length() const { return length_; }

    const Puzzle& puzzle() const { return *puzzle_; }
    const Exercise& exercise() const { return *exercise_; }
    bool solved() const { return exercise_->state() == Exercise::State::solved; }
    // The attempt is on record, and further tries cost nothing.
    bool counted() const { return attempt_.standing == Standing::counted; }
    std::optional<int> rating_change() const { return attempt_.rating_change; }
    std::string goal_text(const Presentation& presentation = {}) const;
    Feedback feedback(const Presentation& presentation = {}) const;
    // A skill that this puzzle has raised.
    std::optional<Moment> moment() const;
    // The two moves of a choice, and else none.
    Moves offered() const;
    // The hints given for the move now asked.
    std::vector<std::string> hints(const Presentation& presentation = {}) const {
        return exercise_->hints(presentation);
    }

    // Where the rules have a clock, and lives.
    int seconds_left() const;
    int lives_left() const { return *rules().lives - failures_; }

    std::optional<Variation> variation() const override;
    void play(Move move) override;
    bool can(Action action) const override;
    void update() override;
    bool thinking() const override {
        return (exercise_ && exercise_->thinking()) || attempt_.explaining.pending() || state_ == State::moving_on;
    }

private:
    enum class Standing { unaided, helped, counted };
    // At one puzzle. The next one replaces it.
    struct Attempt {
        Standing standing = Standing::unaided;
        std::optional<int> rating_change;
        bool mends = false;  // it went wrong before, here or in a game
        std::optional<Mastery> grown;
        Reasons reasons;
        Task<Reasons> explaining;
    };

    BoardView board_view(const Presentation& presentation) const override;
    void act(Action allowed) override;
    Feedback childs_feedback() const;
    // What the move that solved it did.
    Caption last_deed() const;
    std::string solved_title() const;
    // A test's question has had its one answer.
    bool is_answered() const { return rules().is_a_test && counted(); }
    bool has_run_its_course() const;
    void open_next();
    void count(Success success);
    void judged();
    std::string brief() const;
    Moves whole_line() const;
    std::string moral() const;

    const Services& services_;
    std::shared_ptr<const Content> content_;
    Workout workout_;
    Random random_;
    Timestamp started_;
    int best_before_, failures_ = 0;
    std::optional<int> length_;
    std::vector<Tried> tried_;
    bool is_placed_ = false;

    State state_ = State::finished;
    std::optional<Puzzle> puzzle_;
    std::optional<Exercise> exercise_;
    Attempt attempt_;
    Timer pause_, tick_;
};

}  // namespace millwright
