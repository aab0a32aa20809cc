#include "activity/train/ending_activity.hpp"

#include "coach/explain.hpp"
#include "notation/notation.hpp"

namespace millwright {

EndingActivity::EndingActivity(const Services& services, EndingKind kind) : services_(services), attempt_{kind} {
    seek(kind.difficulty);
}

void EndingActivity::seek(Difficulty difficulty) {
    attempt_ = {{kind().forces, kind().goal, difficulty, kind().rules}};
    exercise_.reset();
    ending_.reset();
    explaining_.cancel();
    const Random random(services_.now(), scrambled(services_.profile.endings.attempts()) + sought_++);
    seeking_.start(services_.executor, [wanted = kind(), random,
                                        tables = services_.tables](const std::stop_token& stop) {
        return std::optional<std::optional<FreshEnding>>(std::in_place, fresh_ending(wanted, random, *tables, stop));
    });
}

EndingActivity::State EndingActivity::state() const {
    if (!exercise_) return seeking_.pending() ? State::seeking : State::none_found;
    if (exercise_->state() == Exercise::State::solved) return State::done;
    return exercise_->state() == Exercise::State::wrong ? State::spoilt : State::playing;
}

int EndingActivity::moves_made() const { return exercise_ ? static_cast<int>(exercise_->line().size() + 1) / 2 : 0; }

std::string EndingActivity::title() const {
    return say("endings.forces", {{"mine", kind().forces.mine}, {"theirs", kind().forces.theirs}});
}

std::string EndingActivity::goal_text() const {
    if (!ending_) return {};
    return say_of({"endings.goal", ending_goal_names}, kind().goal,
                  {{"side", ending_->position.to_move()}, {"count", attempt_.par}});
}

void EndingActivity::measure_progress() {
    progress_ = {};
    if (state() != State::playing) return measuring_.cancel();
    measuring_.start(services_.executor,
                     [game = exercise_->game(), judge = Judge(*services_.tables)](const std::stop_token&) {
                         const auto now = judge.distance(game);
                         const bool same_men = game.plies() > 0 && game.position().quiet_plies() >= 2;
                         return Progress{now, now && same_men && now >= judge.distance(game.up_to(game.plies() - 2))};
                     });
}

std::string EndingActivity::progress_text() const {
    if (kind().goal == EndingGoal::hold)
        return say(exercise_->made() == 0 ? "endings.hold-brief"_key : "endings.still-held"_key);
    if (!progress_.distance) return {};
    return say(progress_.lost_time ? "endings.lost-time"_key : "endings.distance"_key,
               {{"count", *progress_.distance}});
}

Feedback EndingActivity::feedback() const {
    switch (state()) {
    case State::seeking: return {Tone::plain, say("endings.seeking")};
    case State::none_found:
        return {Tone::plain, say("trainer.none-left"),
                say(services_.tables->complete(kind().rules) ? "endings.none"_key : "endings.need-tables"_key)};
    case State::spoilt:
        return {Tone::wrong,
                say(kind().goal == EndingGoal::hold ? "endings.draw-spoilt"_key : "endings.win-spoilt"_key),
                text_of(exercise_->judgement())};
    case State::playing: return {Tone::plain, say("play.your-move"), progress_text()};
    case State::done: break;
    }
    const bool held = kind().goal == EndingGoal::hold;
    const Key praise = !attempt_.is_unaided()  ? "endings.with-help"_key
                       : held                  ? "endings.unaided"_key
                       : attempt_.stars() == 3 ? "endings.within-par"_key
                                               : "endings.over-par"_key;
    return {Tone::right, held ? say("endings.held") : say("endings.won", {{"count", attempt_.moves}}),
            joined(std::array{text_of(exercise_->judgement()), say(praise, {{"par", attempt_.par}})})};
}

std::vector<std::string> EndingActivity::hints() const {
    std::vector<std::string> all = exercise_ ? exercise_->hints() : std::vector<std::string>();
    if (all.size() == hint_steps && !explaining_.pending())
        all.back() = joined(std::array{all.back(), text_of(within_a_comment(hint_reasons_))});
    return all;
}

BoardView EndingActivity::board_view(const Presentation&) const {
    if (!exercise_) return {.position = Position::start(kind().rules), .not_now = say("endings.seeking")};
    BoardView view = exercise_->board();
    if (state() == State::done) view.not_now = say("board.continue-first");
    return view;
}

std::optional<Variation> EndingActivity::variation() const {
    if (state() == State::done) return Variation::worth_showing(ending_->position, ending_->goal.line);
    if (state() == State::spoilt) return exercise_->why_not();
    const bool has_been_told = hints().size() == hint_steps && !explaining_.pending() && evidence_in(hint_reasons_);
    return has_been_told ? Variation::of(exercise_->game(), Explanation{hint_reasons_}) : std::nullopt;
}

void EndingActivity::play(Move move) {
    if (!exercise_) return;
    exercise_->play(move);
    if (exercise_->state() != Exercise::State::asking) exercise_->withdraw_hints();
}

bool EndingActivity::can(Action action) const {
    switch (action) {
    case Action::next: return state() == State::done;
    case Action::skip: return state() == State::playing || state() == State::spoilt;
    case Action::retry: return state() == State::spoilt;
    case Action::hint: return exercise_ && exercise_->can_hint() && exercise_->answer().exists();
    default: return false;
    }
}

void EndingActivity::put_on_record() {
    attempt_.moves = moves_made();
    attempt_.finished = state() == State::done;
    services_.profile.endings.save(attempt_, ending_->position, services_.now());
    services_.profile.diary.advance(PlanItem::Kind::ending, services_.now());
}

void EndingActivity::act(Action allowed) {
    if (allowed == Action::retry) {
        ++attempt_.take_backs;
        exercise_->retry();
        return measure_progress();
    }
    if (allowed == Action::hint) {
        ++attempt_.hints;
        exercise_->give_hint();
        if (!exercise_->ladder().is_at_the_top()) return;
        return explaining_.start(services_.executor, [game = exercise_->game(), move = exercise_->answer(),
                                                      tables = services_.tables](const std::stop_token& stop) {
            return explain_move(game, move, Occasion::asked, *tables, stop).reasons;
        });
    }
    // One that is passed over untouched counts for nothing.
    const bool was_tried = moves_made() > 0 || attempt_.take_backs > 0;
    if (allowed == Action::skip && was_tried) put_on_record();
    seek(was_tried ? services_.profile.endings.record(kind().forces, kind().goal).suggested : kind().difficulty);
}

void EndingActivity::update() {
    if (auto found = seeking_.take(); found && *found) {
        ending_ = *std::move(found);
        attempt_.kind.difficulty = ending_->difficulty;
        attempt_.par = ending_->par();
        exercise_.emplace(services_, Game(ending_->position),
                          GoalChecker::of(ending_->goal, *services_.tables, services_.pace));
        measure_progress();
    }
    if (auto reasons = explaining_.take()) hint_reasons_ = *std::move(reasons);
    if (const auto progress = measuring_.take()) progress_ = *progress;
    if (!exercise_ || !exercise_->update()) return;
    measure_progress();
    if (state() == State::done) put_on_record();
}

bool EndingActivity::thinking() const {
    return seeking_.pending() || explaining_.pending() || measuring_.pending() || (exercise_ && exercise_->thinking());
}

}  // namespace millwright
