#pragma once

#include "activity/exercise.hpp"
#include "coach/concepts/concept.hpp"
#include "content/content.hpp"
#include "content/lesson.hpp"

namespace millwright {

// Walks through one lesson, from the step where the learner stopped. A test gives one try at each step and no help,
// and afterwards goes through the missed ones as a lesson would.
class LessonActivity final : public Activity {
public:
    enum class State { asking, wrong, missed, step_done, finished };  // only a test's steps are missed

    LessonActivity(const Services& services, Lesson lesson, std::optional<int> step = {});

    const Lesson& lesson() const { return lesson_; }
    const Step& step() const { return lesson_.steps[progress_.step]; }
    int step_index() const { return progress_.step; }
    bool asks_for_moves() const { return exercise_.has_value(); }
    State state() const;
    bool step_done() const { return state() == State::step_done; }
    bool finished() const { return state() == State::finished; }
    bool is_testing() const { return lesson_.kind == LessonKind::test && run_ == Run::first_time; }
    bool is_going_over() const { return run_ == Run::going_over; }
    bool has_gone_over() const { return has_gone_over_; }
    // The steps, in a test.
    const std::vector<int>& missed() const { return progress_.missed; }
    // For the run that has just finished. None for a test that was failed.
    int stars() const;
    // How they were earned, or what was lacking.
    Feedback result() const;
    std::optional<Moment> moment() const;
    std::optional<Feedback> feedback(const Presentation& presentation = {}) const;

    void choose(int option);
    std::optional<int> chosen() const { return chosen_; }

    std::optional<Variation> variation() const override {
        return exercise_ && is_wrong() && !is_testing() ? exercise_->why_not() : std::nullopt;
    }
    void play(Move move) override;
    void pick(Point point) override;
    bool can(Action action) const override;
    void update() override;
    bool thinking() const override { return exercise_ && exercise_->thinking(); }

private:
    enum class Help { none, hinted, shown };
    enum class Run { first_time, finished, going_over };

    BoardView board_view(const Presentation& presentation) const override;
    void act(Action allowed) override;
    void enter(int step);
    void advance();
    void finish();
    void go_over(int from_step);
    void start_again();
    bool is_missed() const { return is_testing() && std::ranges::contains(progress_.missed, progress_.step); }
    int right_answers() const { return lesson_.questions() - progress_.slips; }
    std::string mismarked_text(const Presentation& presentation) const;
    void reveal();
    void slip();
    PointSet points_to_mark() const;
    bool is_wrong() const { return state() == State::wrong; }
    void take_back();
    std::string wrong_text(const Presentation& presentation) const;
    const WrongMoves* written_answer() const;
    Move written_reply(const WrongMoves& written) const;
    // In an annotated game, with a sound move that was not played.
    bool guessed_otherwise() const;
    const PlayOutGoal* play_out() const { return std::get_if<PlayOutGoal>(&step().goal); }
    Feedback play_out_feedback() const;
    Feedback success_feedback(const Presentation& presentation) const;
    std::optional<Feedback> small_game_feedback() const;
    // What a small game points out unasked.
    Caption cue() const;
    void note_homework(Success success);

    const Services& services_;
    Lesson lesson_;
    LessonProgress progress_;
    Run run_ = Run::first_time;
    bool is_first_pass_ = false, has_gone_over_ = false;

    std::optional<Exercise> exercise_;
    PointSet marked_;
    Point mismarked_ = Point::none;
    std::optional<int> chosen_;
    Help help_ = Help::none;
    bool slipped_ = false;
    bool refereed_ = false;  // the tables judge every move of a play-out
};

}  // namespace millwright
