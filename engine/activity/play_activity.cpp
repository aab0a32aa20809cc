#include "activity/play_activity.hpp"

#include "notation/notation.hpp"
#include "support/random.hpp"

namespace millwright {

namespace {

// Against a weak level, an error that takes perfect play to punish is not worth stopping a beginner for.
bool is_worth_stopping(const MoveReview& review, std::optional<Level> level) {
    // Early in the game the search shrugs at a lost man, but a newcomer should see it coming.
    if (review.grade() == Grade::inaccuracy) return level && level <= Level::easy && review.is_visible();
    if (!is_serious(review.grade())) return false;
    return review.is_visible() || (review.after() != review.before() && level.value_or(Level::hard) >= Level::hard);
}

}  // namespace

SavedGame new_game(const Services& services, const Position& start) {
    const Settings& settings = services.profile.settings();
    const Timestamp now = services.now();
    return {.started = now,
            .game = Game(start),
            .level = settings.two_people ? std::nullopt : std::optional(settings.level),
            .learner = settings.side,
            .seed = Random(now, services.profile.games_revision()).next()};
}

PlayActivity::PlayActivity(const Services& services, SavedGame game) : services_(services), saved_(std::move(game)) {
    if (saved_.level)
        opponent_ = std::make_shared<Player>(*saved_.level, saved_.seed,
                                             Clocks{std::chrono::seconds(services.profile.settings().champion_seconds)},
                                             *services.tables);
    // Merely opening a game is no change to it, which matters when two windows have it open.
    saved_.id == 0 ? changed() : carry_on();
}

bool PlayActivity::persons_turn() const {
    return !saved_.outcome && !abandoned_ && (!saved_.level || game().position().to_move() == saved_.learner);
}

// Back to the learner's last turn: their move, and the reply if it has come.
int PlayActivity::plies_to_undo() const {
    return saved_.level && game().position().to_move() == saved_.learner ? 2 : 1;
}

void PlayActivity::consult_tables() {
    probing_.start([position = game().position(),
                    tables = services_.tables](const std::stop_token&) { return proven_outlook(position, *tables); },
                   services_.wake);
}

void PlayActivity::changed() {
    reply_.cancel();
    hinting_.cancel();
    checking_.cancel();
    hint_.reset();
    hint_step_ = 0;
    trial_.reset();
    asking_to_resign_ = false;
    if (!saved_.outcome) saved_.outcome = game().outcome();
    services_.profile.save(saved_);
    carry_on();
}

void PlayActivity::carry_on() {
    consult_tables();
    if (saved_.level && saved_.outcome && saved_.outcome->winner == saved_.learner)
        if (const auto suggested = services_.profile.suggested_level(); suggested > saved_.level)
            next_level_ = suggested;
    if (saved_.outcome || persons_turn()) return;
    const auto reply_at = std::chrono::steady_clock::now() + services_.reply_pause;
    reply_.start(
        [player = opponent_, game = game(), reply_at](const std::stop_token& stop) {
            const Move move = player->choose(game, stop);
            pause_until(reply_at, stop);
            return move;
        },
        services_.wake);
}

Feedback PlayActivity::final_feedback() const {
    const auto winner = saved_.outcome->winner;
    if (!winner || !saved_.level) return {Tone::plain, say("play.over"), saved_.ending()};
    if (winner != saved_.learner) return {Tone::plain, say("play.lost"), saved_.ending()};
    return {Tone::right, say("play.won"),
            joined(std::array{saved_.ending(), next_level_ ? say("play.ready", {{"level", name(*next_level_)}}) : ""})};
}

Feedback PlayActivity::hint_feedback() const {
    if (hint_step_ == hint_steps)
        return {Tone::hint, say("play.hint", {{"move", to_text(hinted_move())}}), text_of(hint_->explanation.reasons),
                Badge(hint_->move)};
    std::vector<std::string> clues;
    for (int step = 1; step <= hint_step_; ++step)
        clues.push_back(text_of(hint_step(game().position(), hinted_move(), step)));
    return {Tone::hint, say_of("hint-step", std::to_string(hint_step_)), joined(clues)};
}

Marks PlayActivity::hint_marks() const {
    Marks marks = marks_of(hint_step(game().position(), hinted_move(), hint_step_));
    if (hint_step_ == hint_steps) marks.add(marks_of(hint_->explanation.reasons));
    return marks;
}

std::optional<Feedback> PlayActivity::feedback() const {
    if (saved_.outcome) return final_feedback();
    if (asking_to_resign_) return Feedback{Tone::wrong, say("play.resign-title"), say("play.resign-text")};
    if (trial_ && trial_->objection) {
        const MoveReview& review = *trial_->objection;
        const std::string worry =
            say(review.grade() == Grade::missed_win || before_the_better_move(review.explanation.reasons).empty()
                    ? "tutor.missed"
                    : "tutor.allows",
                {{"move", to_text(review.move)}, {"other", name(opponent(game().position().to_move()))}});
        return Feedback{Tone::wrong, say("tutor.title"), trial_->shown ? comment_on(review) : worry, review.badge()};
    }
    if (hint_) return hint_feedback();
    if (hinting_.pending()) return Feedback{Tone::hint, say("play.hint-coming")};
    return std::nullopt;
}

BoardView PlayActivity::board() const {
    const Position& position = game().position();
    if (trial_ && trial_->shown) {
        BoardView view = BoardView::at(game(), game().plies());
        view.marks = marks_of(*trial_->objection, position.to_move());
        view.not_now = say("tutor.decide");
        return view;
    }
    if (trial_)
        return {.position = after(position, trial_->move),
                .last_move = trial_->move,
                .marks = {.wrong = trial_->objection ? trial_->move.to : Point::none},
                .not_now = trial_->objection ? say("tutor.decide") : ""};
    BoardView view = BoardView::of(game(), persons_turn());
    if (hint_) view.marks = hint_marks();
    if (const Camp enemy(position, opponent(position.to_move()));
        services_.profile.settings().show_threats && persons_turn())
        view.marks.add({.threats = enemy.threats(), .warning_lines = enemy.lines_closing_at(enemy.threats())});
    view.not_now =
        saved_.outcome ? say("refusal.game-over") : say("board.not-your-turn", {{"side", name(position.to_move())}});
    return view;
}

std::optional<Variation> PlayActivity::variation() const {
    if (trial_ && trial_->shown)
        return Variation::worth_showing(game().position(), trial_->objection->explanation.line);
    if (trial_ || hint_step_ < hint_steps || !hint_) return std::nullopt;
    return Variation::worth_showing(game().position(), hint_->explanation.line);
}

void PlayActivity::make(Move move) {
    saved_.game.play(move);
    changed();
}

void PlayActivity::count_help() {
    ++saved_.hints;
    services_.profile.save(saved_);
}

void PlayActivity::play(Move move) {
    if (!persons_turn() || trial_ || !is_legal(game().position(), move)) return;
    if (!services_.profile.settings().tutor || hinted_move() == move) return make(move);
    hinting_.cancel();
    asking_to_resign_ = false;
    trial_ = Trial{move};
    checking_.start([game = game(), move, tables = services_.tables](
                        const std::stop_token& stop) { return review_move(game, move, *tables, stop); },
                    services_.wake);
}

bool PlayActivity::can(Action action) const {
    if (saved_.outcome || abandoned_) return false;
    if (trial_)
        return trial_->objection &&
               (action == Action::retry || action == Action::insist || (action == Action::show && !trial_->shown));
    switch (action) {
    case Action::undo: return has_moved();
    case Action::hint: return persons_turn() && hint_step_ < hint_steps && !hinting_.pending();
    case Action::resign: return !asking_to_resign_;
    case Action::confirm: return asking_to_resign_;
    case Action::cancel: return asking_to_resign_ || hinting_.pending();
    default: return false;
    }
}

void PlayActivity::resign() {
    if (has_moved()) {
        asking_to_resign_ = true;
        return;
    }
    abandoned_ = true;
    reply_.cancel();
    hinting_.cancel();
    services_.profile.discard(saved_);
}

void PlayActivity::act(Action allowed) {
    switch (allowed) {
    case Action::undo:
        saved_.game = game().up_to(game().plies() - plies_to_undo());
        ++saved_.undos;
        return changed();
    case Action::retry: return trial_.reset();
    case Action::insist: return make(trial_->move);
    case Action::show: trial_->shown = true; return;
    case Action::hint:
        if (hint_) return void(++hint_step_);
        return hinting_.start([game = game(), tables = services_.tables, time = services_.hint_time](
                                  const std::stop_token& stop) { return find_hint(game, *tables, time, stop); },
                              services_.wake);
    case Action::resign: return resign();
    case Action::confirm:
        saved_.outcome =
            Outcome{Ending::resignation, opponent(saved_.level ? saved_.learner : game().position().to_move())};
        return changed();
    default: asking_to_resign_ = false; return hinting_.cancel();
    }
}

void PlayActivity::update() {
    if (const auto outlook = probing_.take()) outlook_ = *outlook;
    if (const auto move = reply_.take()) {
        const bool was_asking = asking_to_resign_;
        make(*move);
        asking_to_resign_ = was_asking && !saved_.outcome;
    }
    if (auto hint = hinting_.take()) {
        hint_ = std::move(hint);
        hint_step_ = 1;
        count_help();
    }
    if (auto review = checking_.take()) {
        if (!is_worth_stopping(*review, saved_.level)) return make(trial_->move);
        trial_->objection = std::move(review);
        count_help();
    }
}

}  // namespace millwright
