// What a PuzzleActivity says.
#include "activity/train/puzzle_activity.hpp"
#include "commentary/child_text.hpp"
#include "commentary/story_text.hpp"
#include "content/goal_text.hpp"
#include "notation/notation.hpp"
#include "path/course.hpp"

namespace millwright {

std::string PuzzleActivity::title() const {
    return workout_.topic ? workout_.topic->name() : say(rules().title.value());
}

Feedback PuzzleActivity::ending() const {
    const Profile& profile = services_.profile;
    if (is_placed_) {
        const Course course(*content_, profile);
        return {Tone::right, say("placement.done"),
                say("placement.result",
                    {{"rating", profile.puzzles.history().shown_rating()},
                     {"level", profile.settings.get().start.against},
                     {"number", course.chapter_number()},
                     {"chapter",
                      course.chapters().empty() ? "" : course.chapters()[course.chapter_number() - 1].chapter.title}})};
    }
    if (workout_.mode == Mode::assignment) {
        const int left = length_.value_or(0) - static_cast<int>(tried_.size());
        if (left > 0) return {Tone::plain, say("homework.not-yet"), say("homework.left", {{"count", left}})};
        return {Tone::right, say("homework.finished"), say("homework.tried-all")};
    }
    if (length_ && !tried_.empty()) {
        const auto solved = std::ranges::count(tried_, Success::solved, &Tried::success);
        if (solved == 0) return {Tone::plain, say("child.tricky"), say("child.come-back")};
        return {Tone::right,
                say(workout_.part_of_plan || workout_.length ? "trainer.part-done"_key
                    : workout_.drill                         ? "trainer.drill-done"_key
                                                             : "trainer.set-done"_key),
                solved == std::ssize(tried_) ? say("trainer.all-solved")
                                             : say("trainer.set-score", {{"number", solved}, {"all", tried_.size()}})};
    }
    if (!rules().is_a_run()) return {Tone::plain, say("trainer.none-left"), say(rules().when_empty)};
    const bool record = workout_.run > best_before_;
    return {record ? Tone::right : Tone::plain, say("trainer.run", {{"count", workout_.run}}),
            record ? say("trainer.record") : say("trainer.best", {{"number", best_before_}})};
}

std::string PuzzleActivity::goal_text(const Presentation& presentation) const {
    return presentation.is_simple ? childs_goal_text(*puzzle_) : millwright::goal_text(*puzzle_);
}

std::optional<Moment> PuzzleActivity::moment() const {
    return attempt_.grown.transform([](const Mastery& grown) {
        return Moment{say(grown.level() == MasteryLevel::mastered ? "child.mastered"_key : "child.grown"_key),
                      say("child.grown-text", {{"skill", name(grown.skill)}})};
    });
}

std::string PuzzleActivity::brief() const {
    const Move last = puzzle_->last_move;
    std::string aim = aim_text(*puzzle_);
    if (!last.exists()) return aim;
    return say("puzzle.last-move", {{"side", opponent(puzzle_->position.to_move())}, {"move", last}}) + " " + aim;
}

std::string PuzzleActivity::solved_title() const {
    const bool is_mended = attempt_.mends && tried_.back().success == Success::solved;
    return say(is_mended ? "child.mended"_key : "feedback.solved"_key);
}

Caption PuzzleActivity::last_deed() const {
    const Game& game = exercise_->game();
    return child::deed(game.positions()[game.plies() - 1], game.last_move());
}

Feedback PuzzleActivity::childs_feedback() const {
    const Judgement& judgement = exercise_->judgement();
    if (solved()) return {Tone::right, solved_title(), last_deed().text};
    if (exercise_->state() == Exercise::State::wrong)
        return {Tone::wrong, say(judgement.verdict == Verdict::refuted ? "feedback.wrong"_key : "feedback.nearly"_key),
                child::text_of(judgement, exercise_->game().position())};
    if (exercise_->line().size() >= 2) return {Tone::right, say("feedback.on-course"), say("child.go-on")};
    return {Tone::plain, say("play.your-move"), say("child.you-are", {{"side", puzzle_->position.to_move()}})};
}

// What the goals of format 2 say once they are met.
std::string PuzzleActivity::moral() const {
    const auto& goal = std::get<LineGoal>(puzzle_->goal);
    const std::string reasons = text_of(within_a_comment(attempt_.reasons));
    if (goal.kind == LineGoal::Kind::choice)
        return joined(std::array{say("puzzle.moral.choice", {{"move", puzzle_->answers.front()},
                                                             {"wrong", goal.turns.front().refutations.front().move}}),
                                 reasons});
    const bool is_a_trap = goal.kind == LineGoal::Kind::trap;
    constexpr std::size_t most_named = 3;
    const auto better = to_texts(goal.better);
    const std::string instead =
        say("puzzle.moral.instead",
            {{"side", opponent(puzzle_->position.to_move())},
             {"error", is_a_trap ? puzzle_->line[1] : puzzle_->last_move},
             {"moves", listed(std::span(better).first(std::min(better.size(), most_named)), Conjunction::either)}});
    return joined(std::array{is_a_trap ? "" : reasons, story_text(game_of(puzzle_->position, whole_line()), !is_a_trap),
                             instead});
}

Feedback PuzzleActivity::feedback(const Presentation& presentation) const {
    const Moves line = exercise_->line();
    const Judgement& judgement = exercise_->judgement();
    // Explanations would make a short test long. Its answers can be played through at the end.
    if (is_answered())
        return solved() ? Feedback{Tone::right, say("feedback.solved")}
                        : Feedback{Tone::wrong, say("test.missed"), failures_ == 1 ? say("placement.go-on") : ""};
    if (presentation.is_simple) return childs_feedback();
    if (solved() && std::holds_alternative<LineGoal>(puzzle_->goal)) return {Tone::right, solved_title(), moral()};
    if (solved()) {
        const bool is_long = line.size() > 1 && !attempt_.reasons.empty();
        return {Tone::right, solved_title(),
                joined(std::array{text_of(within_a_comment(attempt_.reasons)),
                                  is_long ? story_text(game_of(puzzle_->position, line), 1) : ""})};
    }
    if (exercise_->state() == Exercise::State::wrong && judgement.verdict == Verdict::sound)
        return {Tone::hint, say("feedback.no-trap"), no_trap_text(exercise_->game().position())};
    if (exercise_->state() == Exercise::State::wrong)
        return {Tone::wrong, say(judgement.verdict == Verdict::refuted ? "feedback.wrong"_key : "feedback.nearly"_key),
                text_of(judgement)};
    if (line.size() < 2) return {Tone::plain, say("play.your-move"), brief()};
    if (puzzle_->is(LineGoal::Kind::trap) && exercise_->made() == 1)
        return {Tone::right, say("feedback.trapped"), say("puzzle.trapped", {{"move", line[1]}})};
    return {Tone::right, say("feedback.on-course"), say("lesson.go-on", {{"move", line[2 * exercise_->made() - 1]}})};
}

}  // namespace millwright
