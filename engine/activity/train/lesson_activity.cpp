#include "activity/train/lesson_activity.hpp"

#include <utility>

#include "commentary/child_text.hpp"

namespace millwright {
namespace {

constexpr int most_slips_for_two_stars = 2;

std::optional<GoalChecker> checker_of(const Step& step, const Services& services) {
    const Tables& tables = *services.tables;
    if (const auto* goal = std::get_if<MoveGoal>(&step.goal)) return GoalChecker::of(*goal, step.rule_only, tables);
    if (const auto* target = std::get_if<Target>(&step.goal)) return GoalChecker::of(*target, step.defence);
    if (const auto* goal = std::get_if<TrapGoal>(&step.goal))
        return GoalChecker::along(game_of(step.position(), {goal->moves.answers.front()}), {goal->moves}, tables);
    if (const auto* goal = std::get_if<KeepGoal>(&step.goal); goal && step.played.exists())
        return GoalChecker::along(game_of(step.position(), {step.played}), {*goal}, tables);
    if (const auto* goal = std::get_if<KeepGoal>(&step.goal)) return GoalChecker::of(*goal, tables);
    if (const auto* goal = std::get_if<PlayOutGoal>(&step.goal)) return GoalChecker::of(*goal, tables, services.pace);
    if (const auto* game = std::get_if<SmallGame>(&step.goal)) return GoalChecker::of(*game, services.now(), tables);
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
    if (auto checker = checker_of(step(), services_)) exercise_.emplace(services_, step().game, *std::move(checker));
    refereed_ = play_out() && services_.tables->complete(standard_rules);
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
    if (lesson_.kind != LessonKind::test) return progress_.slips <= most_slips_for_two_stars ? 2 : 1;
    return right_answers() < lesson_.pass_mark() ? 0 : progress_.slips == 1 ? 2 : 1;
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
    return reply.exists() && (reply.captures() || written.about.has(reply.to)) ? reply : Move();
}

Caption LessonActivity::cue() const {
    if (!step().is_a_game() || exercise_->state() != Exercise::State::asking || help_ == Help::shown) return {};
    const auto cue_for = std::get<SmallGame>(step().goal).shuts_in ? child::ways_out : child::cue;
    return cue_for(exercise_->game().position(), name(gentlest_partner));
}

BoardView LessonActivity::board_view(const Presentation&) const {
    BoardView view = exercise_ ? exercise_->board() : BoardView::of(step().game, false);
    if (!exercise_ || exercise_->line().empty()) view.marks.add(step().marks);
    // The step's own words introduce its position, and a small game's also how to place.
    if (!exercise_ || exercise_->line().size() <= (step().is_a_game() ? 1 : 0)) view.announcement.clear();
    view.marks.add(cue().marks);
    if (step().is_a_game() && (step_done() || is_wrong())) view.announcement.clear();
    if (exercise_ && !exercise_->line().empty() && (step_done() || finished()) && !play_out() && !step().is_a_game()) {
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
    if ((play_out() && help_ == Help::hinted) || step().is_a_game()) help_ = Help::none;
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

void LessonActivity::note_homework(Success success) {
    const Moves line = exercise_ && !step().is_a_game() ? exercise_->line() : Moves();
    services_.profile.assignments.record(item_key(lesson_, progress_.step), success,
                                         line.size() == 1 ? line.front() : Move());
}

// A step costs at most one slip, however many tries it takes.
void LessonActivity::slip() {
    if (std::exchange(slipped_, true) || is_going_over()) return;
    note_homework(Success::failed);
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
    if (step().is_a_game() && is_wrong()) progress_.slips += most_slips_for_two_stars;  // it was not won in the end
    note_homework(help_ == Help::none ? Success::solved : Success::helped);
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
    services_.profile.diary.advance(PlanItem::Kind::lesson, services_.now(), lesson_.id);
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
    if (finished()) return action == Action::first || (action == Action::go_over && !progress_.missed.empty());
    if (is_missed()) return action == Action::next;
    if (is_testing())
        return action == Action::next      ? step_done()
               : action == Action::give_up ? !step_done() && !(exercise_ && exercise_->is_answering())
                                           : action == Action::retry && is_wrong();
    // Nobody is kept from going on by a game that they lost.
    if (step().is_a_game())
        return action == Action::next ? step_done() || is_wrong()
               : action == Action::retry
                   ? is_wrong()
                   : action == Action::hint && help_ == Help::none && exercise_->state() == Exercise::State::asking;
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
    case Action::go_over: return go_over(0);
    case Action::give_up: return slip();
    case Action::hint: help_ = step().is_a_game() ? Help::shown : Help::hinted; return take_back();
    default: return take_back();
    }
}

void LessonActivity::update() {
    if (!exercise_ || !exercise_->update()) return;
    const Verdict verdict = exercise_->judgement().verdict;
    if (verdict == Verdict::refuted || (verdict == Verdict::wrong_man && is_testing())) slip();
}

}  // namespace millwright
