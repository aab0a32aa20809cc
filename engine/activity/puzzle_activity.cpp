#include "activity/puzzle_activity.hpp"

#include <algorithm>
#include <utility>

#include "coach/explain.hpp"
#include "commentary/story_text.hpp"
#include "notation/notation.hpp"
#include "path/course.hpp"
#include "path/placing.hpp"
#include "support/overloaded.hpp"
#include "training/goal_text.hpp"

namespace millwright {
namespace {

Examiner examiner_along(const Puzzle& puzzle, const LineGoal& goal, const Tables& tables) {
    Examiner examiner = Examiner::along(game_of(puzzle.position, puzzle.line), goal.turns, tables);
    if (goal.kind != LineGoal::Kind::choice) return examiner;
    // Where the two differ only in the man taken, the wrong man is the whole error.
    examiner.assess = [assess = examiner.assess](const Game& game, int made, Move move, const std::stop_token& stop) {
        Judgement judgement = assess(game, made, move, stop);
        if (judgement.verdict == Verdict::wrong_man) judgement.verdict = Verdict::refuted;
        leave_out<reason::WrongMan>(judgement.reasons);
        return judgement;
    };
    return examiner;
}

Examiner examiner_of(const Puzzle& puzzle, const Tables& tables) {
    return std::visit(Overloaded{[&](Target target) { return Examiner::of(target, {{puzzle.line}}); },
                                 [&](const KeepGoal& goal) { return Examiner::of(goal, tables); },
                                 [&](const LineGoal& goal) { return examiner_along(puzzle, goal, tables); },
                                 [&](ImproveGoal) { return Examiner::improving(puzzle.answers.front(), tables); }},
                      puzzle.goal);
}

Reasons reasons_for(const Puzzle& puzzle, Move key, const Tables& tables, const std::stop_token& stop) {
    // Of two moves, the one that fails has more to teach.
    if (puzzle.is(LineGoal::Kind::choice)) {
        const Move wrong = std::get<LineGoal>(puzzle.goal).turns.front().refutations.front().move;
        Reasons reasons = examiner_of(puzzle, tables).assess(Game(puzzle.position), 0, wrong, stop).reasons;
        leave_out<reason::ValueLost>(reasons);
        return reasons;
    }
    Reasons reasons = explain_move(Game(puzzle.position), key, Occasion::asked, tables, stop).reasons;
    const auto* target = std::get_if<Target>(&puzzle.goal);
    // A line to a target has just been played on the board, and has a story of its own.
    if (target || puzzle.played().size() > 1) {
        leave_out<reason::Consequence>(reasons);
        leave_out<reason::Planned>(reasons);
    }
    if (const auto* keep = std::get_if<KeepGoal>(&puzzle.goal))
        reasons.emplace_back(reason::KeepsValue{key, keep->value, static_cast<int>(keep->answers.size())});
    if (target && target->moves > 1)
        reasons.emplace_back(reason::Inescapable{target->aim, opponent(puzzle.position.to_move())});
    return reasons;
}

}  // namespace

PuzzleActivity::PuzzleActivity(const Services& services, std::shared_ptr<const Content> content, Workout workout)
    : services_(services),
      content_(std::move(content)),
      workout_(std::move(workout)),
      random_(services.now(), services.profile.puzzles.history().attempts()),
      started_(services.now()),
      best_before_(services.profile.puzzles.history().best_run(workout_.mode)) {
    const Profile& profile = services.profile;
    const int day = day_of(services.now());
    if (const Errand* errand = workout_.errand ? profile.diary.open_errand(*workout_.errand, day) : nullptr)
        length_ = errand->amount - errand->done;
    else if (workout_.drill || workout_.mode == Mode::daily)
        length_ = daily_puzzles;
    if (is_placing()) length_ = PlacementTest::puzzles - profile.puzzles.history().placement().asked();
    if (workout_.mode == Mode::daily)
        for (const auto& [id, success] : profile.puzzles.history().daily_set(day))
            for (const std::span<const Puzzle> stock : {std::span(content_->puzzles), std::span(profile.puzzles.own())})
                if (const auto found = std::ranges::find(stock, id, &Puzzle::id); found != stock.end())
                    tried_.push_back({*found, success});
    open_next();
}

bool PuzzleActivity::has_run_its_course() const {
    if (workout_.mode == Mode::streak) return failures_ > 0;
    if (workout_.mode == Mode::rush) return lives_left() == 0 || seconds_left() == 0;
    return is_placed_ || (workout_.errand && length_ && std::ssize(tried_) >= *length_);
}

void PuzzleActivity::open_next() {
    explaining_.cancel();
    exercise_.reset();
    puzzle_.reset();
    const bool over = has_run_its_course();
    const Profile& profile = services_.profile;
    workout_.challenge = profile.settings.get().challenge;
    if (!over)
        puzzle_ = next_puzzle(workout_, {content_->puzzles, profile.puzzles.own()}, profile.puzzles.history(),
                              day_of(services_.now()), random_);
    state_ = puzzle_ ? State::solving : State::finished;
    // The stock has run out, which must not keep the day's session open.
    if (!puzzle_ && !over && workout_.errand && length_)
        services_.profile.diary.advance(*workout_.errand, services_.now(), {}, *length_);
    if (!puzzle_) return;
    workout_.passed.insert(puzzle_->id);
    workout_.last_theme = puzzle_->themes.empty() ? std::nullopt : std::optional(puzzle_->themes.front());
    exercise_.emplace(services_, Game(puzzle_->position), examiner_of(*puzzle_, *services_.tables));
    hint_step_ = 0;
    standing_ = Standing::unaided;
    rating_change_.reset();
    reasons_.clear();
}

void PuzzleActivity::count(Success success) {
    if (std::exchange(standing_, Standing::counted) == Standing::counted) return;
    if (success == Success::failed)
        ++failures_;
    else
        ++workout_.run;
    const History& history = services_.profile.puzzles.history();
    const int before = history.shown_rating();
    const std::size_t rated = history.curve().size();
    const Timestamp now = services_.now();
    const int difficulty = offered().empty() ? puzzle_->rating : 0;  // a guess must not move the rating
    services_.profile.puzzles.save(PuzzleAttempt{puzzle_->id, now, day_of(now), workout_.mode, success, difficulty,
                                                 is_run(workout_.mode) ? workout_.run : 0, puzzle_->themes});
    tried_.push_back({*puzzle_, success});
    if (workout_.errand)
        services_.profile.diary.advance(*workout_.errand, now);
    else
        services_.profile.diary.note_practice(now);
    if (history.curve().size() == rated) return;
    is_placed_ = is_placing();
    if (is_placed_)
        place_by_test(services_.profile, *content_);
    else
        rating_change_ = history.shown_rating() - before;
}

int PuzzleActivity::seconds_left() const {
    return static_cast<int>(std::clamp<Timestamp>(started_ + rush_seconds - services_.now(), 0, rush_seconds));
}

std::string PuzzleActivity::title() const {
    return workout_.theme ? workout_.theme->name() : say_of("mode", mode_names[workout_.mode]);
}

Feedback PuzzleActivity::ending() const {
    const Profile& profile = services_.profile;
    if (is_placed_) {
        const Course course(*content_, profile);
        return {Tone::right, say("placement.done"),
                say("placement.result",
                    {{"rating", profile.puzzles.history().shown_rating()},
                     {"level", name(profile.settings.get().start.level)},
                     {"number", course.chapter_number()},
                     {"chapter",
                      course.chapters().empty() ? "" : course.chapters()[course.chapter_number() - 1].chapter.title}})};
    }
    if (length_ && !tried_.empty()) {
        const auto solved = std::ranges::count(tried_, Success::solved, &Tried::success);
        return {Tone::right,
                say(workout_.errand  ? "trainer.part-done"
                    : workout_.drill ? "trainer.drill-done"
                                     : "trainer.set-done"),
                solved == std::ssize(tried_) ? say("trainer.all-solved")
                                             : say("trainer.set-score", {{"number", solved}, {"all", tried_.size()}})};
    }
    if (!is_run(workout_.mode))
        return {Tone::plain, say("trainer.none-left"),
                say(workout_.mode == Mode::own   ? "trainer.no-own"
                    : workout_.mode == Mode::due ? "trainer.none-due"
                                                 : "trainer.no-more")};
    const bool record = workout_.run > best_before_;
    return {record ? Tone::right : Tone::plain, say("trainer.run", {{"count", workout_.run}}),
            record ? say("trainer.record") : say("trainer.best", {{"number", best_before_}})};
}

std::string PuzzleActivity::goal_text() const { return millwright::goal_text(*puzzle_); }

std::string PuzzleActivity::brief() const {
    const Move last = puzzle_->last_move;
    std::string aim = aim_text(*puzzle_);
    if (!last.exists() || !tells_last_move_) return aim;
    return say("puzzle.last-move", {{"side", name(opponent(puzzle_->position.to_move()))}, {"move", to_text(last)}}) +
           " " + aim;
}

Moves PuzzleActivity::offered() const {
    const auto* goal = std::get_if<LineGoal>(&puzzle_->goal);
    return goal ? goal->offered : Moves();
}

// What was played, and if that was the puzzle's own line, the rest of it.
Moves PuzzleActivity::whole_line() const {
    const Moves played = exercise_->line();
    return std::ranges::equal(played, puzzle_->played()) ? puzzle_->line : played;
}

// What the goals of format 2 say once they are met.
std::string PuzzleActivity::moral() const {
    const auto& goal = std::get<LineGoal>(puzzle_->goal);
    const std::string reasons = text_of(within_a_comment(reasons_));
    if (goal.kind == LineGoal::Kind::choice)
        return joined(
            std::array{say("puzzle.moral.choice", {{"move", to_text(puzzle_->answers.front())},
                                                   {"wrong", to_text(goal.turns.front().refutations.front().move)}}),
                       reasons});
    const bool is_a_trap = goal.kind == LineGoal::Kind::trap;
    constexpr std::size_t most_named = 3;
    const auto better = to_texts(goal.better);
    const std::string instead =
        say("puzzle.moral.instead",
            {{"side", name(opponent(puzzle_->position.to_move()))},
             {"error", to_text(is_a_trap ? puzzle_->line[1] : puzzle_->last_move)},
             {"moves", listed(std::span(better).first(std::min(better.size(), most_named)), Conjunction::either)}});
    return joined(std::array{is_a_trap ? "" : reasons, story_text(game_of(puzzle_->position, whole_line()), !is_a_trap),
                             instead});
}

Feedback PuzzleActivity::feedback() const {
    const Moves line = exercise_->line();
    const Judgement& judgement = exercise_->judgement();
    // Explanations would make a short test long. Its answers can be played through at the end.
    if (is_placing() && counted())
        return solved() ? Feedback{Tone::right, say("feedback.solved")}
                        : Feedback{Tone::wrong, say("test.missed"), failures_ == 1 ? say("placement.go-on") : ""};
    if (solved() && std::holds_alternative<LineGoal>(puzzle_->goal))
        return {Tone::right, say("feedback.solved"), moral()};
    if (solved()) {
        const bool is_long = line.size() > 1 && !reasons_.empty();
        return {Tone::right, say("feedback.solved"),
                joined(std::array{text_of(within_a_comment(reasons_)),
                                  is_long ? story_text(game_of(puzzle_->position, line), 1) : ""})};
    }
    if (exercise_->state() == Exercise::State::wrong && judgement.verdict == Verdict::sound)
        return {Tone::hint, say("feedback.no-trap"), no_trap_text(exercise_->game().position())};
    if (exercise_->state() == Exercise::State::wrong)
        return {Tone::wrong, say(judgement.verdict == Verdict::refuted ? "feedback.wrong" : "feedback.nearly"),
                text_of(judgement)};
    if (line.size() < 2) return {Tone::plain, say("play.your-move"), brief()};
    if (puzzle_->is(LineGoal::Kind::trap) && exercise_->made() == 1)
        return {Tone::right, say("feedback.trapped"), say("puzzle.trapped", {{"move", to_text(line[1])}})};
    return {Tone::right, say("feedback.on-course"),
            say("lesson.go-on", {{"move", to_text(line[2 * exercise_->made() - 1])}})};
}

std::vector<std::string> PuzzleActivity::hints() const {
    const Move answer = exercise_->answer();
    if (exercise_->state() != Exercise::State::asking || !answer.exists()) return {};
    std::vector<std::string> all;
    for (int step = 1; step <= hint_step_; ++step)
        all.push_back(text_of(hint_step(exercise_->game().position(), answer, step)));
    return all;
}

BoardView PuzzleActivity::board() const {
    if (finished()) return {.not_now = say("board.continue-first")};
    BoardView view = exercise_->board();
    if (exercise_->line().empty()) view.last_move = puzzle_->last_move;
    if (!offered().empty() && !view.legal.empty()) {
        view.legal = offered();
        for (const Move move : offered())
            view.marks.arrows.push_back({move, view.position.to_move(), ArrowKind::shared, to_text(move)});
    }
    if (!hints().empty()) view.marks = marks_of(hint_step(view.position, exercise_->answer(), hint_step_));
    if (solved() || (is_placing() && counted())) view.not_now = say("board.continue-first");
    view.announcement.clear();
    return view;
}

std::optional<Variation> PuzzleActivity::variation() const {
    if (finished() || !solved() || workout_.mode == Mode::rush) return std::nullopt;
    return Variation::worth_showing(puzzle_->position, whole_line());
}

void PuzzleActivity::play(Move move) {
    if (exercise_ && (offered().empty() || contains(offered(), move))) exercise_->play(move);
}

bool PuzzleActivity::can(Action action) const {
    if (state_ != State::solving) return false;
    if (is_placing() && counted()) return action == Action::next;
    if (is_placing() && action == Action::hint) return false;
    // In a run, help comes only once the puzzle is lost.
    const bool may_help = !is_run(workout_.mode) || counted();
    switch (action) {
    case Action::next: return solved();
    case Action::skip: return !solved();
    case Action::remove: return std::holds_alternative<ImproveGoal>(puzzle_->goal);
    case Action::retry: return exercise_->state() == Exercise::State::wrong;
    case Action::hint:
        return may_help && offered().empty() && exercise_->state() == Exercise::State::asking &&
               hint_step_ < hint_steps;
    default: return false;
    }
}

void PuzzleActivity::act(Action allowed) {
    if (allowed == Action::retry) return exercise_->retry();
    if (allowed == Action::remove) {
        services_.profile.puzzles.remove_own(puzzle_->id);
        return open_next();
    }
    if (allowed == Action::hint) {
        if (!counted()) standing_ = Standing::helped;
        if (++hint_step_ > 1) count(Success::failed);
        return;
    }
    // A puzzle passed over untouched counts for nothing, except in a run or a test.
    if (is_run(workout_.mode) || is_placing() || standing_ == Standing::helped || !exercise_->line().empty())
        count(Success::failed);
    open_next();
}

void PuzzleActivity::judged() {
    const Verdict verdict = exercise_->judgement().verdict;
    if (verdict == Verdict::on_course) hint_step_ = 0;
    if (verdict == Verdict::sound && !counted()) standing_ = Standing::helped;
    // In a test, trying one man after another must not pass for knowing which.
    const bool is_miss = verdict == Verdict::refuted || (verdict == Verdict::wrong_man && is_placing());
    if (verdict != Verdict::done && !is_miss) return;
    count(!solved() ? Success::failed : standing_ == Standing::helped ? Success::helped : Success::solved);
    if (workout_.mode == Mode::rush) {
        state_ = State::moving_on;
        return pause_.start(services_.executor, reply_pause * (solved() ? 1 : 4));
    }
    if (!solved() || is_placing()) return;
    explaining_.start(services_.executor,
                      [puzzle = *puzzle_, key = exercise_->line().front(), tables = services_.tables](
                          const std::stop_token& stop) { return reasons_for(puzzle, key, *tables, stop); });
}

void PuzzleActivity::update() {
    if (finished()) return;
    if (exercise_->update()) judged();
    if (auto reasons = explaining_.take()) reasons_ = *std::move(reasons);
    if (workout_.mode != Mode::rush) return;
    if ((state_ == State::moving_on && pause_.take()) || seconds_left() == 0) open_next();
    // Wakes a sleeping window, so that its clock runs.
    if (tick_.take() || !tick_.pending()) tick_.start(services_.executor, Milliseconds(250));
}

}  // namespace millwright
