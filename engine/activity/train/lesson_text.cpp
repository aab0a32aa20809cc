// What a LessonActivity says.
#include "activity/train/lesson_activity.hpp"

namespace millwright {

Feedback LessonActivity::result() const {
    const int earned = stars();
    if (lesson_.kind != LessonKind::test)
        return {Tone::right, say("lesson.complete"),
                say(earned == 3   ? "stars.flawless"_key
                    : earned == 2 ? "stars.slips"_key
                                  : "stars.finished"_key,
                    {{"count", progress_.slips}})};
    const std::string score = say("test.score", {{"number", right_answers()}, {"all", lesson_.questions()}});
    if (earned == 0)
        return {Tone::plain, score,
                say(has_gone_over_ ? "test.gone-over"_key : "test.failed"_key, {{"mark", lesson_.pass_mark()}})};
    return {Tone::right, score,
            say(earned == 3   ? "stars.test-flawless"_key
                : earned == 2 ? "stars.test-one-miss"_key
                              : "stars.test-passed"_key)};
}

std::optional<Moment> LessonActivity::moment() const {
    if (!finished() || !is_first_pass_) return std::nullopt;
    return Moment{say("moment.chapter"),
                  say("moment.chapter-text",
                      {{"chapter", lesson_.chapter}, {"number", right_answers()}, {"all", lesson_.questions()}})};
}

std::string LessonActivity::mismarked_text() const {
    const PointQuery& query = std::get<MarkGoal>(step().goal).query;
    const Position& position = step().position();
    const std::string point = in_words(mismarked_), side = name(query.side);
    const bool is_their_man = position.men(query.side).has(mismarked_);
    const Feature feature = query.feature;
    if (feature == Feature::takeable && is_their_man)
        return say("lesson.protected", {{"point", point}, {"side", side}});
    if ((feature == Feature::mills || feature == Feature::shut_in) && !is_their_man)
        return say("lesson.no-man", {{"point", point}, {"side", side}});
    if ((feature == Feature::threats || feature == Feature::fork_points) && !position.empty().has(mismarked_))
        return say("lesson.occupied", {{"point", point}});
    return say_of({"lesson.mismarked", feature_names}, feature,
                  {{"point", point}, {"side", side}, {"count", neighbours(mismarked_).size()}});
}

std::string LessonActivity::wrong_text() const {
    if (chosen_) return with_points_in_words(std::get<ChoiceGoal>(step().goal).options[*chosen_].reply);
    if (!exercise_) return mismarked_text();
    const Verdict verdict = exercise_->judgement().verdict;
    // The author's words must not make a slower way sound like a failure.
    if (written_answer())
        return joined(std::array{with_points_in_words(written_answer()->text),
                                 verdict == Verdict::slower ? text_of(exercise_->judgement()) : ""});
    if (verdict == Verdict::sound) return no_trap_text(exercise_->game().position());
    const auto* goal = std::get_if<MoveGoal>(&step().goal);
    return joined(std::array{goal ? goal->missed_text() : "", text_of(exercise_->judgement())});
}

Feedback LessonActivity::play_out_feedback() const {
    const int goal = play_out()->moves;
    return {Tone::plain,
            goal > 0 ? say(refereed_ ? "lesson.held"_key : "lesson.played"_key,
                           {{"number", exercise_->made()}, {"all", goal}})
                     : say("lesson.play-on", {{"number", exercise_->made() + 1}}),
            say(refereed_ ? "lesson.perfect-defends"_key : "lesson.champion-defends"_key)};
}

std::optional<Feedback> LessonActivity::current_feedback() const {
    if (!step().asks()) return std::nullopt;
    if (state() == State::missed) return Feedback{Tone::wrong, say("test.missed"), say("test.later")};
    if ((step_done() || finished()) && play_out() && !refereed_ && !exercise_->game().outcome())
        return Feedback{Tone::right, say("feedback.played-out"), say("lesson.unchecked")};
    if (step_done() || finished()) {
        const std::string reply = chosen_ ? std::get<ChoiceGoal>(step().goal).options[*chosen_].reply : "";
        if (guessed_otherwise())
            return Feedback{Tone::right, say("feedback.sound"),
                            joined(std::array{say("lesson.also-sound", {{"move", exercise_->line().front()},
                                                                        {"side", step().position().to_move()},
                                                                        {"played", step().played}}),
                                              with_points_in_words(step().success)})};
        return Feedback{Tone::right, say(help_ == Help::shown ? "feedback.shown"_key : "feedback.right"_key),
                        joined(std::array{with_points_in_words(reply), exercise_ ? text_of(exercise_->judgement()) : "",
                                          with_points_in_words(step().success)})};
    }
    if (is_wrong() && exercise_ && exercise_->judgement().verdict == Verdict::sound)
        return Feedback{Tone::hint, say("feedback.no-trap"), wrong_text()};
    if (is_wrong()) return Feedback{Tone::wrong, say("feedback.wrong"), wrong_text()};
    if (help_ == Help::shown && exercise_)
        return Feedback{
            Tone::hint, say("feedback.hint"),
            joined(std::array{say(exercise_->game().position().placements_left() > 0 ? "lesson.follow-ring"_key
                                                                                     : "lesson.follow-arrow"_key),
                              exercise_->answer().captures() ? say("lesson.take-crossed") : ""})};
    if (play_out() && help_ == Help::none) return play_out_feedback();
    if (!play_out() && exercise_ && exercise_->state() == Exercise::State::asking && !exercise_->line().empty())
        return Feedback{Tone::right, say("feedback.on-course"),
                        say("lesson.go-on", {{"move", exercise_->line().back()}})};
    if (help_ == Help::hinted) return Feedback{Tone::hint, say("feedback.hint"), with_points_in_words(step().hint)};
    if (marked_.any())
        return Feedback{Tone::plain,
                        say("lesson.found", {{"found", marked_.size()}, {"all", points_to_mark().size()}})};
    return std::nullopt;
}

}  // namespace millwright
