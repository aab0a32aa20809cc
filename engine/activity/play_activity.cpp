#include "activity/play_activity.hpp"

#include <mutex>

#include "notation/notation.hpp"
#include "support/random.hpp"

namespace millwright {
namespace {

// Against a weak level, an error that takes perfect play to punish is not worth stopping a beginner for.
bool is_worth_stopping(const MoveReview& review, std::optional<Level> level) {
    if (level && level <= Level::medium && review.oversight) return true;
    if (review.grade() == Grade::inaccuracy) return level && level <= Level::easy && review.is_visible();
    if (!is_serious(review.grade())) return false;
    if (review.drawn_by_rule) return true;
    return review.is_visible() || (review.after() != review.before() && level.value_or(Level::hard) >= Level::hard);
}

}  // namespace

// A search that was cancelled may still be using the player's memory when the next one starts.
struct PlayActivity::Opponent {
    Player player;
    std::mutex mutex;
};

Level playable_level(Level chosen, const Tables& tables) {
    return chosen == Level::perfect && !tables.complete() ? Level::champion : chosen;
}

SavedGame new_game(const Services& services, const Position& start) {
    const Settings& settings = services.profile.settings.get();
    const Timestamp now = services.now();
    return {
        .started = now,
        .tree = GameTree(Game(start)),
        .level = settings.two_people ? std::nullopt : std::optional(playable_level(settings.level, *services.tables)),
        .seat = settings.two_people ? Seat::unknown : seat_of(settings.side),
        .seed = Random(now, services.profile.games.revision()).next()};
}

PlayActivity::PlayActivity(const Services& services, SavedGame game)
    : services_(services),
      saved_(std::move(game)),
      game_(saved_.tree.main_line()),
      learner_(saved_.own_side().value_or(Side::white)) {
    if (saved_.level) saved_.seat = seat_of(learner_);
    const Clocks clocks{.champion = std::chrono::seconds(services.profile.settings.get().champion_seconds),
                        .pace = services.pace};
    if (saved_.level)
        opponent_ = std::make_shared<Opponent>(Player(*saved_.level, saved_.seed, clocks, *services.tables));
    // Merely opening a game is no change to it, which matters when two windows have it open.
    if (saved_.id == 0)
        changed();
    else
        carry_on();
}

Game PlayActivity::on_the_board() const {
    Game shown = game_;
    if (state_ == State::checking || state_ == State::objecting) shown.play(tried_);
    return shown;
}

bool PlayActivity::persons_turn() const {
    return state_ != State::over && state_ != State::abandoned &&
           (!saved_.level || game().position().to_move() == learner_);
}

// Back to the learner's last turn: their move, and the reply if it has come.
int PlayActivity::plies_to_undo() const { return saved_.level && game().position().to_move() == learner_ ? 2 : 1; }

void PlayActivity::consult_tables() {
    probing_.start(services_.executor,
                   [position = board().position, tables = services_.tables](const std::stop_token&) {
                       return std::make_optional(proven_outlook(position, *tables));
                   });
}

// The tutor's states differ in the position that is on the board.
void PlayActivity::enter(State state) {
    state_ = state;
    consult_tables();
}

void PlayActivity::changed() {
    reply_.cancel();
    hinting_.cancel();
    checking_.cancel();
    hint_.reset();
    hint_step_ = 0;
    saved_.tree = GameTree(game_);
    if (!saved_.outcome) saved_.outcome = game().outcome();
    services_.profile.games.save(saved_);
    carry_on();
}

void PlayActivity::carry_on() {
    enter(saved_.outcome ? State::over : State::playing);
    if (saved_.level && saved_.outcome && saved_.outcome->winner == learner_)
        if (const auto suggested = services_.profile.games.suggested_level(); suggested > saved_.level)
            next_level_ = suggested;
    if (state_ == State::over || persons_turn()) return;
    reply_.start(services_.executor, [opponent = opponent_, game = game()](const std::stop_token& stop) {
        const std::scoped_lock lock(opponent->mutex);
        return opponent->player.choose(game, stop);
    });
    pause_.start(services_.executor, reply_pause);
}

Feedback PlayActivity::final_feedback() const {
    const auto winner = saved_.outcome->winner;
    if (!winner || !saved_.level) return {Tone::plain, say("play.over"), saved_.ending()};
    if (winner != learner_) return {Tone::plain, say("play.lost"), saved_.ending()};
    return {Tone::right, say("play.won"),
            joined(std::array{saved_.ending(), next_level_ ? say("play.ready", {{"level", name(*next_level_)}}) : ""})};
}

Feedback PlayActivity::hint_feedback() const {
    if (hint_step_ == hint_steps)
        return {Tone::hint, say("play.hint", {{"move", to_text(hinted_move())}}),
                text_of(within_a_comment(hint_->explanation.reasons)), Badge(hint_->move)};
    std::vector<std::string> clues;
    for (int step = 1; step <= hint_step_; ++step)
        clues.push_back(text_of(hint_step(game().position(), hinted_move(), step)));
    return {Tone::hint, say_of("hint-step", std::to_string(hint_step_)), joined(clues)};
}

Marks PlayActivity::hint_marks() const {
    Marks marks = marks_of(hint_step(game().position(), hinted_move(), hint_step_));
    if (hint_step_ == hint_steps) marks.add(marks_of(within_a_comment(hint_->explanation.reasons)));
    return marks;
}

Feedback PlayActivity::tutor_feedback() const {
    const bool had_a_mill = std::ranges::any_of(legal_moves(game().position()), &Move::captures);
    const bool passes_up =
        objection_.oversight ? had_a_mill && !tried_.captures() : objection_.grade() == Grade::missed_win;
    const bool only_missed = passes_up || without_the_better_move(objection_.explanation.reasons).empty();
    const std::string worry = say(objection_.drawn_by_rule ? "tutor.draw-rule"
                                  : only_missed            ? "tutor.missed"
                                                           : "tutor.allows",
                                  {{"move", to_text(tried_)}, {"other", name(opponent(game().position().to_move()))}});
    return {Tone::wrong, say("tutor.title"),
            joined(std::array{
                state_ == State::explaining
                    ? joined(std::array{comment_on(objection_), aside_on(objection_), takeaway_of(objection_)})
                    : worry,
                objection_.after() == Value::loss ? "" : standing_text(objection_)}),
            objection_.badge()};
}

std::optional<Feedback> PlayActivity::feedback() const {
    if (state_ == State::over) return final_feedback();
    if (state_ == State::asking_to_resign)
        return Feedback{Tone::wrong, say("play.resign-title"), say("play.resign-text")};
    if (state_ == State::objecting || state_ == State::explaining) return tutor_feedback();
    if (hint_) return hint_feedback();
    if (hinting_.pending()) return Feedback{Tone::hint, say("play.hint-coming")};
    return std::nullopt;
}

BoardView PlayActivity::board() const {
    const Position& position = game().position();
    if (state_ == State::checking) return {.position = after(position, tried_), .last_move = tried_};
    if (state_ == State::objecting)
        return {.position = after(position, tried_),
                .last_move = tried_,
                .marks = {.wrong = tried_.to},
                .not_now = say("tutor.decide")};
    if (state_ == State::explaining)
        return {.position = position,
                .last_move = game().last_move(),
                .marks = marks_of(objection_, position.to_move()),
                .not_now = say("tutor.decide")};
    BoardView view = BoardView::of(game(), persons_turn());
    if (hint_) view.marks = hint_marks();
    if (const Camp enemy(position, opponent(position.to_move()));
        services_.profile.settings.get().show_threats && persons_turn())
        view.marks.add({.dangers = enemy.threats(), .warning_lines = enemy.lines_closing_at(enemy.threats())});
    view.not_now =
        saved_.outcome ? say("refusal.game-over") : say("board.not-your-turn", {{"side", name(position.to_move())}});
    return view;
}

std::optional<Variation> PlayActivity::variation() const {
    if (state_ == State::explaining) return Variation::of(game(), objection_.explanation);
    if (state_ != State::playing || hint_step_ < hint_steps) return std::nullopt;
    return Variation::of(game(), hint_->explanation);
}

void PlayActivity::make(Move move) {
    game_.play(move);
    changed();
}

void PlayActivity::count_help() {
    ++saved_.hints;
    services_.profile.games.save(saved_);
}

void PlayActivity::play(Move move) {
    const bool board_is_free = state_ == State::playing || state_ == State::asking_to_resign;
    if (!board_is_free || !persons_turn() || !is_legal(game().position(), move)) return;
    if (!services_.profile.settings.get().tutor || hinted_move() == move) return make(move);
    hinting_.cancel();
    state_ = State::checking;
    tried_ = move;
    checking_.start(services_.executor, [game = game(), move, tables = services_.tables](const std::stop_token& stop) {
        return review_move(game, move, *tables, stop);
    });
}

bool PlayActivity::can(Action action) const {
    switch (state_) {
    case State::checking:
    case State::over:
    case State::abandoned: return false;
    case State::objecting: return action == Action::retry || action == Action::insist || action == Action::show;
    case State::explaining: return action == Action::retry || action == Action::insist;
    case State::asking_to_resign: return action == Action::confirm || action == Action::cancel;
    case State::playing: break;
    }
    switch (action) {
    case Action::undo: return has_moved();
    case Action::hint: return persons_turn() && hint_step_ < hint_steps && !hinting_.pending();
    case Action::resign: return true;
    case Action::cancel: return hinting_.pending();
    default: return false;
    }
}

void PlayActivity::give_hint() {
    if (hint_) {
        ++hint_step_;
        return;
    }
    hinting_.start(services_.executor,
                   [game = game(), tables = services_.tables, pace = services_.pace](const std::stop_token& stop) {
                       return find_hint(game, *tables, pace, stop);
                   });
}

void PlayActivity::resign() {
    state_ = has_moved() ? State::asking_to_resign : State::abandoned;
    if (state_ != State::abandoned) return;
    reply_.cancel();
    hinting_.cancel();
    services_.profile.games.discard(saved_);
}

void PlayActivity::act(Action allowed) {
    switch (allowed) {
    case Action::undo:
        game_ = game().up_to(game().plies() - plies_to_undo());
        ++saved_.undos;
        return changed();
    case Action::insist: return make(tried_);
    case Action::show: return enter(State::explaining);
    case Action::hint: return give_hint();
    case Action::resign: return resign();
    case Action::confirm:
        saved_.outcome = Outcome{Ending::resignation, opponent(saved_.level ? learner_ : game().position().to_move())};
        return changed();
    default:  // retry and cancel
        enter(State::playing);
        return hinting_.cancel();
    }
}

void PlayActivity::update() {
    if (const auto outlook = probing_.take()) outlook_ = *outlook;
    pause_.take();
    if (const auto move = pause_.pending() ? std::nullopt : reply_.take()) {
        const bool was_asking = state_ == State::asking_to_resign;
        make(*move);
        if (was_asking && state_ == State::playing) state_ = State::asking_to_resign;
    }
    if (auto hint = hinting_.take()) {
        hint_ = std::move(hint);
        hint_step_ = 1;
        count_help();
    }
    if (auto review = checking_.take()) {
        if (!is_worth_stopping(*review, saved_.level)) return make(tried_);
        objection_ = *std::move(review);
        enter(State::objecting);
        count_help();
    }
}

}  // namespace millwright
