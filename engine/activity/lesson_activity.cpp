#include "activity/lesson_activity.hpp"

#include <utility>

namespace millwright {
namespace {

std::optional<Examiner> examiner_of(const Step& step, const Services& services) {
    const Tables& tables = *services.tables;
    if (const auto* goal = std::get_if<MoveGoal>(&step.goal)) return Examiner::of(*goal, step.rule_only, tables);
    if (const auto* target = std::get_if<Target>(&step.goal)) return Examiner::of(*target, step.defence);
    if (const auto* goal = std::get_if<TrapGoal>(&step.goal))
        return Examiner::along(game_of(step.position(), {goal->moves.answers.front()}), {goal->moves}, tables);
    if (const auto* goal = std::get_if<KeepGoal>(&step.goal); goal && step.played.exists())
        return Examiner::along(game_of(step.position(), {step.played}), {*goal}, tables);
    if (const auto* goal = std::get_if<KeepGoal>(&step.goal)) return Examiner::of(*goal, tables);
    if (const auto* goal = std::get_if<PlayOutGoal>(&step.goal)) return Examiner::of(*goal, tables, services.pace);
    return std::nullopt;
}

}  // namespace

LessonActivity::LessonActivity(const Services& services, Lesson lesson, std::optional<int> step)
    : services_(services), lesson_(std::move(lesson)), progress_(services.profile.lessons.progress(lesson_.id)) {
    // The file may have lost steps since the learner stopped.
    enter(std::clamp(step.value_or(progress_.step), 0, static_cast<int>(lesson_.steps.size()) - 1));
}

void LessonActivity::enter(int step_number) {
    progress_.step = step_number;
    marked_ = {};
    mismarked_ = Point::none;
    chosen_.reset();
    help_ = Help::none;
    slipped_ = false;
    exercise_.reset();
    if (auto examiner = examiner_of(step(), services_)) exercise_.emplace(services_, step().game, *std::move(examiner));
    refereed_ = play_out() && services_.tables->complete();
}

PointSet LessonActivity::points_to_mark() const {
    const auto* goal = std::get_if<MarkGoal>(&step().goal);
    return goal ? goal->query.in(step().position()) : PointSet();
}

LessonActivity::State LessonActivity::state() const {
    if (run_ == Run::finished) return State::finished;
    if (is_missed()) return State::missed;
    if (exercise_ && exercise_->state() == Exercise::State::solved) return State::step_done;
    if (exercise_) return exercise_->state() == Exercise::State::wrong ? State::wrong : State::asking;
    if (const auto* choice = std::get_if<ChoiceGoal>(&step().goal)) {
        if (!chosen_) return State::asking;
        return choice->options[*chosen_].right ? State::step_done : State::wrong;
    }
    if (marked_ == points_to_mark()) return State::step_done;
    return mismarked_ == Point::none ? State::asking : State::wrong;
}

int LessonActivity::stars() const {
    if (progress_.slips == 0) return 3;
    if (lesson_.kind != LessonKind::test) return progress_.slips <= 2 ? 2 : 1;
    return right_answers() < lesson_.pass_mark() ? 0 : progress_.slips == 1 ? 2 : 1;
}

Feedback LessonActivity::result() const {
    const int earned = stars();
    if (lesson_.kind != LessonKind::test)
        return {Tone::right, say("lesson.complete"),
                say(earned == 3   ? "stars.flawless"
                    : earned == 2 ? "stars.slips"
                                  : "stars.finished",
                    {{"count", progress_.slips}})};
    const std::string score = say("test.score", {{"number", right_answers()}, {"all", lesson_.questions()}});
    if (earned == 0)
        return {Tone::plain, score,
                say(has_gone_over_ ? "test.gone-over" : "test.failed", {{"mark", lesson_.pass_mark()}})};
    return {Tone::right, score,
            say(earned == 3   ? "stars.test-flawless"
                : earned == 2 ? "stars.test-one-miss"
                              : "stars.test-passed")};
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
    const std::string point = name(mismarked_), side = name(query.side);
    const bool is_their_man = position.men(query.side).has(mismarked_);
    const Feature feature = query.feature;
    if (feature == Feature::takeable && is_their_man)
        return say("lesson.protected", {{"point", point}, {"side", side}});
    if ((feature == Feature::mills || feature == Feature::shut_in) && !is_their_man)
        return say("lesson.no-man", {{"point", point}, {"side", side}});
    if ((feature == Feature::threats || feature == Feature::fork_points) && !position.empty().has(mismarked_))
        return say("lesson.occupied", {{"point", point}});
    return say_of("lesson.mismarked", feature_names[feature],
                  {{"point", point}, {"side", side}, {"count", neighbours(mismarked_).size()}});
}

std::string LessonActivity::wrong_text() const {
    if (chosen_) return std::get<ChoiceGoal>(step().goal).options[*chosen_].reply;
    if (!exercise_) return mismarked_text();
    const Verdict verdict = exercise_->judgement().verdict;
    // The author's words must not make a slower way sound like a failure.
    if (written_answer())
        return joined(
            std::array{written_answer()->text, verdict == Verdict::slower ? text_of(exercise_->judgement()) : ""});
    if (verdict == Verdict::sound) return no_trap_text(exercise_->game().position());
    const auto* goal = std::get_if<MoveGoal>(&step().goal);
    return joined(std::array{goal ? say_of("lesson.missed", goal->type()) : "", text_of(exercise_->judgement())});
}

const WrongMoves* LessonActivity::written_answer() const {
    const Moves line = exercise_ && is_wrong() ? exercise_->line() : Moves();
    for (const WrongMoves& wrong : step().wrong)
        if (line.size() == 1 && contains(wrong.moves, line[0])) return &wrong;
    return nullptr;
}

bool LessonActivity::guessed_otherwise() const {
    return step().played.exists() && exercise_->state() == Exercise::State::solved &&
           exercise_->line().front() != step().played;
}

// The author's words may be about another reply than the engine's.
Move LessonActivity::written_reply(const WrongMoves& written) const {
    if (const WrongLine* line = written.line_of(exercise_->line().front()))
        return line->moves.size() > 1 ? line->moves[1].move : Move();
    const Move reply = exercise_->judgement().reply;
    return reply.exists() && (reply.captures() || written.text.contains(name(reply.to))) ? reply : Move();
}

Feedback LessonActivity::play_out_feedback() const {
    const int goal = play_out()->moves;
    return {Tone::plain,
            goal > 0 ? say(refereed_ ? "lesson.held" : "lesson.played", {{"number", exercise_->made()}, {"all", goal}})
                     : say("lesson.play-on", {{"number", exercise_->made() + 1}}),
            say(refereed_ ? "lesson.perfect-defends" : "lesson.champion-defends")};
}

std::optional<Feedback> LessonActivity::feedback() const {
    if (!step().asks()) return std::nullopt;
    if (state() == State::missed) return Feedback{Tone::wrong, say("test.missed"), say("test.later")};
    if ((step_done() || finished()) && play_out() && !refereed_ && !exercise_->game().outcome())
        return Feedback{Tone::right, say("feedback.played-out"), say("lesson.unchecked")};
    if (step_done() || finished()) {
        const std::string reply = chosen_ ? std::get<ChoiceGoal>(step().goal).options[*chosen_].reply : "";
        if (guessed_otherwise())
            return Feedback{Tone::right, say("feedback.sound"),
                            joined(std::array{say("lesson.also-sound", {{"move", to_text(exercise_->line().front())},
                                                                        {"side", name(step().position().to_move())},
                                                                        {"played", to_text(step().played)}}),
                                              step().success})};
        return Feedback{Tone::right, say(help_ == Help::shown ? "feedback.shown" : "feedback.right"),
                        joined(std::array{reply, exercise_ ? text_of(exercise_->judgement()) : "", step().success})};
    }
    if (is_wrong() && exercise_ && exercise_->judgement().verdict == Verdict::sound)
        return Feedback{Tone::hint, say("feedback.no-trap"), wrong_text()};
    if (is_wrong()) return Feedback{Tone::wrong, say("feedback.wrong"), wrong_text()};
    if (help_ == Help::shown && exercise_)
        return Feedback{
            Tone::hint, say("feedback.hint"),
            joined(std::array{
                say(exercise_->game().position().placements_left() > 0 ? "lesson.follow-ring" : "lesson.follow-arrow"),
                exercise_->answer().captures() ? say("lesson.take-crossed") : ""})};
    if (play_out() && help_ == Help::none) return play_out_feedback();
    if (!play_out() && exercise_ && exercise_->state() == Exercise::State::asking && !exercise_->line().empty())
        return Feedback{Tone::right, say("feedback.on-course"),
                        say("lesson.go-on", {{"move", to_text(exercise_->line().back())}})};
    if (help_ == Help::hinted) return Feedback{Tone::hint, say("feedback.hint"), step().hint};
    if (marked_.any())
        return Feedback{Tone::plain,
                        say("lesson.found", {{"found", marked_.size()}, {"all", points_to_mark().size()}})};
    return std::nullopt;
}

BoardView LessonActivity::board() const {
    BoardView view = exercise_ ? exercise_->board() : BoardView::of(step().game, false);
    if (!exercise_ || exercise_->line().empty()) {
        view.marks.add(step().marks);
        view.announcement.clear();  // the step's own words introduce its position
    }
    if (exercise_ && (step_done() || finished()) && !play_out()) {
        const Game& game = exercise_->game();
        const Position& before = game.positions()[game.plies() - 1];
        // Only what the step is about: more would mark what its words do not mention.
        const auto* goal = std::get_if<MoveGoal>(&step().goal);
        for (const Fact& fact : virtues_of(before, game.last_move()))
            if (fact.motif == Motif::blockade || fact.motif == Motif::fork ||
                (goal && goal->deed == Deed::motif && fact.motif == goal->motif))
                view.marks.add(marks_of(fact));
    }
    if (const WrongMoves* written = written_answer())
        view.marks = refutation_marks(view.position, view.last_move, written_reply(*written));
    if (guessed_otherwise()) view = BoardView::of(game_of(step().position(), {step().played}), false);
    if (exercise_ && help_ == Help::shown && exercise_->state() == Exercise::State::asking &&
        exercise_->answer().exists())
        view.marks.arrows = {{exercise_->answer(), view.position.to_move()}};
    view.marks.points |= marked_;
    view.marks.wrong |= mismarked_;
    if (state() == State::missed)
        return {.position = view.position,
                .last_move = view.last_move,
                .marks = {.wrong = view.marks.wrong},
                .not_now = say("board.next-question")};
    view.picks_points = marked_ != points_to_mark() && !finished();
    if (finished()) {
        view.legal.clear();
        view.announcement.clear();
    }
    if (step_done() || finished())
        view.not_now = say("board.continue-first");
    else if (std::holds_alternative<ChoiceGoal>(step().goal))
        view.not_now = say("board.choose-first");
    return view;
}

void LessonActivity::play(Move move) {
    if (exercise_ && !is_missed() && !finished()) exercise_->play(move);
    if (play_out() && help_ == Help::hinted) help_ = Help::none;
}

void LessonActivity::pick(Point point) {
    if (marked_ == points_to_mark() || is_missed() || finished()) return;
    const bool right = points_to_mark().has(point);
    mismarked_ = right ? Point::none : point;
    if (right)
        marked_ |= point;
    else
        slip();
}

void LessonActivity::choose(int option) {
    const auto* choice = std::get_if<ChoiceGoal>(&step().goal);
    if (!choice || step_done() || finished() || is_missed() || option < 0 || option >= std::ssize(choice->options))
        return;
    chosen_ = option;
    if (!step_done()) slip();
}

// A step costs at most one slip, however many tries it takes.
void LessonActivity::slip() {
    if (std::exchange(slipped_, true) || is_going_over()) return;
    ++progress_.slips;
    if (is_testing()) progress_.missed.push_back(progress_.step);
    services_.profile.lessons.save(lesson_.id, progress_);
}

void LessonActivity::reveal() {
    help_ = Help::shown;
    slip();
    // Without the tables, only the stored line is sure to reach the goal.
    if (play_out() && !refereed_) exercise_->restart();
    if (exercise_) exercise_->retry();
    marked_ = points_to_mark();
    mismarked_ = Point::none;
    if (const auto* choice = std::get_if<ChoiceGoal>(&step().goal))
        chosen_ = static_cast<int>(std::ranges::find_if(choice->options, &Option::right) - choice->options.begin());
}

void LessonActivity::advance() {
    if (is_going_over()) return go_over(progress_.step + 1);
    if (progress_.step + 1 == std::ssize(lesson_.steps)) return finish();
    enter(progress_.step + 1);
    services_.profile.lessons.save(lesson_.id, progress_);
    services_.profile.diary.note_practice(services_.now());
}

void LessonActivity::finish() {
    is_first_pass_ = is_testing() && progress_.stars == 0 && stars() > 0;
    run_ = Run::finished;
    progress_.stars = std::max(progress_.stars, stars());
    progress_.failures += stars() == 0;
    services_.profile.lessons.save(lesson_.id, {.stars = progress_.stars, .failures = progress_.failures});
    services_.profile.diary.advance(Errand::Kind::lesson, services_.now(), lesson_.id);
}

void LessonActivity::go_over(int from_step) {
    const auto next = std::ranges::lower_bound(progress_.missed, from_step);
    run_ = next == progress_.missed.end() ? Run::finished : Run::going_over;
    has_gone_over_ = !is_going_over();
    if (is_going_over()) enter(*next);
}

void LessonActivity::start_again() {
    progress_ = {.stars = progress_.stars, .failures = progress_.failures};
    run_ = Run::first_time;
    has_gone_over_ = false;
    enter(0);
}

bool LessonActivity::can(Action action) const {
    if (finished()) return action == Action::first || (action == Action::practise && !progress_.missed.empty());
    if (is_missed()) return action == Action::next;
    if (is_testing())
        return action == Action::next   ? step_done()
               : action == Action::skip ? !step_done() && !(exercise_ && exercise_->is_answering())
                                        : action == Action::retry && is_wrong();
    switch (action) {
    case Action::next: return step_done();
    case Action::previous: return progress_.step > 0 && !is_going_over();
    case Action::first: return play_out() && !exercise_->line().empty() && !step_done();
    case Action::retry: return exercise_ && is_wrong();
    case Action::hint: return !step_done() && help_ == Help::none && !step().hint.empty();
    case Action::show: return !step_done() && (help_ != Help::shown || is_wrong());
    default: return false;
    }
}

void LessonActivity::take_back() {
    mismarked_ = Point::none;
    chosen_.reset();
    if (exercise_) exercise_->retry();
}

void LessonActivity::act(Action allowed) {
    switch (allowed) {
    case Action::next: return advance();
    case Action::previous: return enter(progress_.step - 1);
    case Action::show: return reveal();
    case Action::first: return finished() ? start_again() : exercise_->restart();
    case Action::practise: return go_over(0);
    case Action::skip: return slip();
    case Action::hint: help_ = Help::hinted; return take_back();
    default: return take_back();
    }
}

void LessonActivity::update() {
    if (!exercise_ || !exercise_->update()) return;
    const Verdict verdict = exercise_->judgement().verdict;
    if (verdict == Verdict::refuted || (verdict == Verdict::wrong_man && is_testing())) slip();
}

}  // namespace millwright
