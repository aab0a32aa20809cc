#include "activity/train/puzzle_activity.hpp"

#include <algorithm>
#include <utility>

#include "coach/explain.hpp"
#include "notation/notation.hpp"
#include "path/placing.hpp"
#include "support/overloaded.hpp"

namespace millwright {
namespace {

GoalChecker checker_along(const Puzzle& puzzle, const LineGoal& goal, const Tables& tables) {
    GoalChecker checker = GoalChecker::along(game_of(puzzle.position, puzzle.line), goal.turns, tables);
    if (goal.kind != LineGoal::Kind::choice) return checker;
    // Where the two differ only in the man taken, the wrong man is the whole error.
    checker.assess = [assess = checker.assess](const Game& game, int made, Move move, const std::stop_token& stop) {
        Judgement judgement = assess(game, made, move, stop);
        if (judgement.verdict == Verdict::wrong_man) judgement.verdict = Verdict::refuted;
        leave_out<reason::WrongMan>(judgement.reasons);
        return judgement;
    };
    return checker;
}

GoalChecker checker_of(const Puzzle& puzzle, const Tables& tables) {
    return std::visit(Overloaded{[&](Target target) { return GoalChecker::of(target, {{puzzle.line}}); },
                                 [&](const KeepGoal& goal) { return GoalChecker::of(goal, tables); },
                                 [&](const LineGoal& goal) { return checker_along(puzzle, goal, tables); },
                                 [&](ImproveGoal) { return GoalChecker::improving(puzzle.answers.front(), tables); }},
                      puzzle.goal);
}

Reasons reasons_for(const Puzzle& puzzle, Move key, const Tables& tables, const std::stop_token& stop) {
    // Of two moves, the one that fails has more to teach.
    if (puzzle.is(LineGoal::Kind::choice)) {
        const Move wrong = std::get<LineGoal>(puzzle.goal).turns.front().refutations.front().move;
        Reasons reasons = checker_of(puzzle, tables).assess(Game(puzzle.position), 0, wrong, stop).reasons;
        leave_out<reason::ValueLost>(reasons);
        return reasons;
    }
    Reasons reasons = explain_move(Game(puzzle.position), key, Occasion::asked, tables, stop).reasons;
    const auto* target = std::get_if<Target>(&puzzle.goal);
    // A line to a target has just been played on the board, and has a story of its own.
    if (target || puzzle.played().size() > 1) leave_out<reason::Consequence>(reasons);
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
    workout_.variety = profile.puzzles.history().variety();
    if (const PlanItem* item = workout_.part_of_plan ? profile.diary.open_item(*workout_.part_of_plan, day) : nullptr)
        length_ = item->amount - item->done;
    else if (workout_.length)
        length_ = workout_.length;
    else if (workout_.drill || workout_.mode == Mode::daily)
        length_ = daily_puzzles;
    if (rules().is_a_test) length_ = PlacementTest::puzzles - profile.puzzles.history().placement().asked();
    if (workout_.mode == Mode::daily)
        for (const auto& [id, success] : profile.puzzles.history().daily_set(day))
            for (const std::span<const Puzzle> stock : {std::span(content_->puzzles), std::span(profile.puzzles.own())})
                if (const auto found = std::ranges::find(stock, id, &Puzzle::id); found != stock.end())
                    tried_.push_back({*found, success});
    open_next();
}

bool PuzzleActivity::has_run_its_course() const {
    if (rules().is_a_run()) return lives_left() <= 0 || (rules().seconds && seconds_left() == 0);
    return is_placed_ || ((workout_.part_of_plan || workout_.length) && length_ && std::ssize(tried_) >= *length_);
}

void PuzzleActivity::open_next() {
    attempt_ = {};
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
    if (!puzzle_ && !over && workout_.part_of_plan && length_)
        services_.profile.diary.advance(*workout_.part_of_plan, services_.now(), {}, *length_);
    if (!puzzle_) return;
    attempt_.mends = is_unmended(*puzzle_, profile.puzzles.history());
    workout_.passed.insert(puzzle_->id);
    workout_.variety.add(puzzle_->themes);
    exercise_.emplace(services_, Game(puzzle_->position), checker_of(*puzzle_, *services_.tables));
}

void PuzzleActivity::count(Success success) {
    if (std::exchange(attempt_.standing, Standing::counted) == Standing::counted) return;
    if (success == Success::failed)
        ++failures_;
    else
        ++workout_.run;
    const History& history = services_.profile.puzzles.history();
    const int before = history.shown_rating();
    const std::size_t rated = history.curve().size();
    const Timestamp now = services_.now();
    const int difficulty = offered().empty() ? puzzle_->rating : 0;  // a guess must not move the rating
    const auto skills = success == Success::solved ? mastery_of(services_.profile) : std::vector<Mastery>();
    services_.profile.puzzles.save(PuzzleAttempt{puzzle_->id, now, day_of(now), workout_.mode, success, difficulty,
                                                 rules().is_a_run() ? workout_.run : 0, puzzle_->themes,
                                                 puzzle_->position.my_hand()});
    if (!skills.empty()) attempt_.grown = grown_since(skills, services_.profile);
    if (const Moves line = exercise_->line(); workout_.mode == Mode::assignment)
        services_.profile.assignments.record(puzzle_->id, success, line.size() == 1 ? line.front() : Move());
    tried_.push_back({*puzzle_, success});
    if (workout_.part_of_plan)
        services_.profile.diary.advance(*workout_.part_of_plan, now);
    else
        services_.profile.diary.note_practice(now);
    if (history.curve().size() == rated) return;
    is_placed_ = rules().is_a_test;
    if (is_placed_)
        place_by_test(services_.profile, *content_);
    else
        attempt_.rating_change = history.shown_rating() - before;
}

int PuzzleActivity::seconds_left() const {
    return static_cast<int>(std::clamp<Timestamp>(started_ + *rules().seconds - services_.now(), 0, *rules().seconds));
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

BoardView PuzzleActivity::board_view(const Presentation& presentation) const {
    if (finished()) return {.not_now = say("board.continue-first")};
    BoardView view = exercise_->board();
    if (exercise_->line().empty()) view.last_move = puzzle_->last_move;
    if (!offered().empty() && !view.legal.empty()) {
        view.legal = offered();
        for (const Move move : offered())
            view.marks.arrows.push_back(
                {move, view.position.to_move(), ArrowKind::shared, presentation.is_simple ? "" : in_words(move)});
    }
    if (presentation.is_simple && solved() && !rules().is_a_test) view.marks.add(last_deed().marks);
    if (solved() || (is_answered())) view.not_now = say("board.continue-first");
    view.announcement.clear();
    return view;
}

std::optional<Variation> PuzzleActivity::variation() const {
    if (finished() || rules().seconds) return std::nullopt;
    if (!solved()) return rules().is_a_test ? std::nullopt : exercise_->why_not();
    return Variation::worth_showing(puzzle_->position, whole_line());
}

void PuzzleActivity::play(Move move) {
    if (exercise_ && (offered().empty() || contains(offered(), move))) exercise_->play(move);
}

bool PuzzleActivity::can(Action action) const {
    if (state_ != State::solving) return false;
    if (is_answered()) return action == Action::next;
    // In a run, help comes only once the puzzle is lost.
    const bool may_help = !rules().is_a_test && (!rules().is_a_run() || counted());
    switch (action) {
    case Action::next: return solved();
    case Action::skip: return !solved() && !rules().is_a_test;
    case Action::give_up: return !solved() && rules().is_a_test;
    case Action::remove: return std::holds_alternative<ImproveGoal>(puzzle_->goal);
    case Action::retry: return exercise_->state() == Exercise::State::wrong;
    case Action::hint: return may_help && offered().empty() && exercise_->can_hint();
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
        if (!counted()) attempt_.standing = Standing::helped;
        const bool is_the_first = exercise_->ladder().given() == 0;
        exercise_->give_hint(workout_.is_a_childs);
        if (!is_the_first) count(Success::failed);
        return;
    }
    // A puzzle passed over untouched counts for nothing, except in a run or a test.
    if (rules().is_a_run() || rules().is_a_test || attempt_.standing == Standing::helped || !exercise_->line().empty())
        count(Success::failed);
    open_next();
}

void PuzzleActivity::judged() {
    const Verdict verdict = exercise_->judgement().verdict;
    if (verdict == Verdict::sound && !counted()) attempt_.standing = Standing::helped;
    // In a test, trying one man after another must not pass for knowing which.
    const bool is_miss = verdict == Verdict::refuted || (verdict == Verdict::wrong_man && rules().is_a_test);
    if (verdict != Verdict::done && !is_miss) return;
    count(!solved() ? Success::failed : attempt_.standing == Standing::helped ? Success::helped : Success::solved);
    if (rules().seconds) {
        state_ = State::moving_on;
        return pause_.start(services_.executor, reply_pause * (solved() ? 1 : 4));
    }
    if (!solved() || rules().is_a_test) return;
    attempt_.explaining.start(services_.executor,
                              [puzzle = *puzzle_, key = exercise_->line().front(), tables = services_.tables](
                                  const std::stop_token& stop) { return reasons_for(puzzle, key, *tables, stop); });
}

void PuzzleActivity::update() {
    if (finished()) return;
    if (exercise_->update()) judged();
    if (auto reasons = attempt_.explaining.take()) attempt_.reasons = *std::move(reasons);
    if (!rules().seconds) return;
    if ((state_ == State::moving_on && pause_.take()) || seconds_left() == 0) open_next();
    // Wakes a sleeping window, so that its clock runs.
    if (tick_.take() || !tick_.pending()) tick_.start(services_.executor, Milliseconds(250));
}

}  // namespace millwright
