// What a LessonActivity says.
#include "activity/train/lesson_activity.hpp"
#include "commentary/child_text.hpp"

namespace millwright {

Feedback LessonActivity::result() const {
    const int earned = stars();
    if (lesson_.kind != LessonKind::test)
        return {Tone::right, say("lesson.complete"),
                say(earned == 3   ? "stars.flawless"_key
                    : earned == 2 ? "stars.slips"_key
                                  : "stars.finished"_key)};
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

std::string LessonActivity::mismarked_text(const Presentation& presentation) const {
    const PointQuery& query = std::get<MarkGoal>(step().goal).query;
    const Position& position = step().position();
    const std::string point = in_words(mismarked_), side = name(query.side);
    const bool is_their_man = position.men(query.side).has(mismarked_);
    const Feature feature = query.feature;
    if (presentation.is_simple) {
        const bool counts = feature == Feature::junctions || feature == Feature::sides || feature == Feature::corners;
        return counts ? say("child.neighbours", {{"count", neighbours(mismarked_).size()}})
               : feature == Feature::takeable && is_their_man ? say("child.protected")
               : feature == Feature::shut_in && is_their_man  ? say("child.not-stuck")
                                                              : say("child.mismarked");
    }
    if (feature == Feature::takeable && is_their_man)
        return say("lesson.protected", {{"point", point}, {"side", side}});
    if ((feature == Feature::mills || feature == Feature::shut_in) && !is_their_man)
        return say("lesson.no-man", {{"point", point}, {"side", side}});
    if ((feature == Feature::threats || feature == Feature::fork_points) && !position.empty().has(mismarked_))
        return say("lesson.occupied", {{"point", point}});
    return say_of({"lesson.mismarked", feature_names}, feature,
                  {{"point", point}, {"side", side}, {"count", neighbours(mismarked_).size()}});
}

std::string LessonActivity::wrong_text(const Presentation& presentation) const {
    if (chosen_) return std::get<ChoiceGoal>(step().goal).options[*chosen_].reply;
    if (!exercise_) return mismarked_text(presentation);
    const Judgement& judgement = exercise_->judgement();
    const Position& position = exercise_->game().position();
    const std::string coachs = presentation.is_simple                ? child::text_of(judgement, position)
                               : judgement.verdict == Verdict::sound ? no_trap_text(position)
                                                                     : text_of(judgement);
    // The author's words must not make a slower way sound like a failure.
    if (written_answer())
        return joined(std::array{written_answer()->text, judgement.verdict == Verdict::slower ? coachs : ""});
    const auto* goal = std::get_if<MoveGoal>(&step().goal);
    return joined(std::array{goal ? goal->missed_text() : "", coachs});
}

std::optional<Feedback> LessonActivity::small_game_feedback() const {
    if (step_done()) return Feedback{Tone::right, say("child.won"), step().success};
    if (is_wrong()) {
        const auto plies = static_cast<int>(exercise_->line().size());
        const bool is_lost = std::get<SmallGame>(step().goal).result(exercise_->game(), plies) == Value::loss;
        return Feedback{Tone::plain,
                        say(is_lost ? "child.lost"_key : "child.nobody-won"_key, {{"other", gentlest_partner}}),
                        step().hint};
    }
    if (help_ == Help::shown && exercise_->answer().exists())
        return Feedback{Tone::hint, say("feedback.hint"), child::text_of(clue::Answer{exercise_->answer(), {}})};
    return cue().text.empty() ? std::nullopt : std::optional(Feedback{Tone::hint, say("child.look"), cue().text});
}

Feedback LessonActivity::success_feedback(const Presentation& presentation) const {
    if (play_out() && !refereed_ && !exercise_->game().outcome())
        return {Tone::right, say("feedback.played-out"), say("lesson.unchecked")};
    if (guessed_otherwise())
        return {Tone::right, say("feedback.sound"),
                joined(std::array{say("lesson.also-sound", {{"move", exercise_->line().front()},
                                                            {"side", step().position().to_move()},
                                                            {"played", step().played}}),
                                  step().success})};
    return {Tone::right, say(help_ == Help::shown ? "feedback.shown"_key : "feedback.right"_key),
            joined(std::array{chosen_ ? std::get<ChoiceGoal>(step().goal).options[*chosen_].reply : "",
                              exercise_ && !presentation.is_simple ? text_of(exercise_->judgement()) : "",
                              step().success, step().pattern_only ? say("child.pattern-only") : ""})};
}

Feedback LessonActivity::play_out_feedback() const {
    const int goal = play_out()->moves;
    return {Tone::plain,
            goal > 0 ? say(refereed_ ? "lesson.held"_key : "lesson.played"_key,
                           {{"number", exercise_->made()}, {"all", goal}})
                     : say("lesson.play-on", {{"number", exercise_->made() + 1}}),
            say(refereed_ ? "lesson.perfect-defends"_key : "lesson.champion-defends"_key)};
}

std::optional<Feedback> LessonActivity::feedback(const Presentation& presentation) const {
    if (!step().asks()) return std::nullopt;
    if (state() == State::missed) return Feedback{Tone::wrong, say("test.missed"), say("test.later")};
    if (step().is_a_game()) return small_game_feedback();
    if (step_done() || finished()) return success_feedback(presentation);
    if (is_wrong() && exercise_ && exercise_->judgement().verdict == Verdict::sound)
        return Feedback{Tone::hint, say("feedback.no-trap"), wrong_text(presentation)};
    if (is_wrong()) return Feedback{Tone::wrong, say("feedback.wrong"), wrong_text(presentation)};
    if (help_ == Help::shown && exercise_)
        return Feedback{
            Tone::hint, say("feedback.hint"),
            joined(std::array{say(exercise_->game().position().placements_left() > 0 ? "lesson.follow-ring"_key
                                                                                     : "lesson.follow-arrow"_key),
                              exercise_->answer().captures() ? say("lesson.take-crossed") : ""})};
    if (play_out() && help_ == Help::none) return play_out_feedback();
    if (!play_out() && exercise_ && exercise_->state() == Exercise::State::asking && !exercise_->line().empty())
        return Feedback{
            Tone::right, say("feedback.on-course"),
            presentation.is_simple ? say("child.go-on") : say("lesson.go-on", {{"move", exercise_->line().back()}})};
    if (help_ == Help::hinted) return Feedback{Tone::hint, say("feedback.hint"), step().hint};
    if (marked_.any())
        return Feedback{Tone::plain,
                        say("lesson.found", {{"found", marked_.size()}, {"all", points_to_mark().size()}})};
    return std::nullopt;
}

}  // namespace millwright
