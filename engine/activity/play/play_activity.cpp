#include "activity/play/play_activity.hpp"

#include <mutex>

#include "coach/crisis.hpp"
#include "coach/oversight.hpp"
#include "commentary/child_text.hpp"
#include "notation/notation.hpp"
#include "profile/library_tree.hpp"
#include "support/random.hpp"

namespace millwright {
namespace {

constexpr int plies_between_offers = 10;

Mimicry mimicry_for(const SavedGame& saved, Profile& profile) {
    Mimicry mimicry;
    if (saved.mimics.empty()) return mimicry;
    for (const PlayedOpening& each : openings_played(*profile.store, GamesOf::named(saved.mimics), most_games_studied))
        mimicry.learn(each.game, each.side);
    return mimicry;
}

}  // namespace

// A search that was cancelled may still be using the computer's memory when the next one starts.
struct PlayActivity::Thinker {
    Computer computer;
    std::mutex mutex;
};

SavedGame new_game(const Services& services, const Position& start) {
    const Settings& settings = services.profile.settings.get();
    const Timestamp now = services.now();
    return {.started = now,
            .tree = GameTree(Game(start)),
            .against = settings.two_people ? std::nullopt
                                           : std::optional(playable(settings.against, *services.tables, start.rules())),
            .seat = settings.two_people ? Seat::unknown : seat_of(settings.side),
            .seed = Random(now, services.profile.games.revision()).next(),
            .rated = settings.rated && !settings.two_people && start.is_the_start(),
            .clock = settings.clock.transform([](TimeControl control) { return GameClock{control}; })};
}

SavedGame new_game(const Services& services) {
    return new_game(services, Position::start(services.profile.settings.get().rules));
}

SavedGame sparring_game(const Services& services, const std::string& rival, Side side) {
    SavedGame game = new_game(services, Position());
    // Past their openings it plays like the people whose games were fitted, unless the learner has outgrown those.
    const Opponent usual = services.profile.settings.get().against;
    game.against = std::holds_alternative<Partner>(usual) && is_weaker(Partner::bear, usual) ? usual : Partner::bear;
    game.seat = seat_of(side);
    game.rated = false;
    game.mimics = rival;
    return game;
}

SavedGame rematch(const Services& services, const SavedGame& last, std::optional<Opponent> against) {
    SavedGame next = new_game(services, last.tree.start());
    next.against = against.transform(
        [&](Opponent wanted) { return playable(wanted, *services.tables, last.tree.start().rules()); });
    // A set-up position is practised from one side.
    const Side side = last.own_side().value_or(Side::white);
    next.seat = !against ? Seat::unknown : seat_of(last.tree.start().is_the_start() ? opponent(side) : side);
    if (against == last.against) next.mimics = last.mimics;
    if (!against) next.seat_learners({last.learners[1], last.learners[0]}, last.own_side().transform(opponent));
    next.rated = last.rated && against;
    next.clock = last.clock.transform([](const GameClock& clock) { return GameClock{clock.control}; });
    return next;
}

PlayActivity::PlayActivity(const Services& services, SavedGame game, bool is_a_beginners)
    : services_(services),
      saved_(std::move(game)),
      game_(saved_.tree.main_line()),
      learner_(saved_.own_side().value_or(Side::white)),
      is_a_beginners_(is_a_beginners),
      clock_starts_at_(std::max(2, game_.plies() + (saved_.id == 0 ? 0 : 1))) {
    if (saved_.against) saved_.seat = seat_of(learner_);
    if (saved_.clock) clock_.emplace(services.executor, *saved_.clock);
    if (saved_.against)
        thinker_ = std::make_shared<Thinker>(
            Computer(*saved_.against, saved_.seed, *services.tables, mimicry_for(saved_, services.profile)));
    // Merely opening a game is no change to it, which matters when two windows have it open.
    if (saved_.id == 0)
        changed();
    else
        carry_on();
}

Clocks PlayActivity::thinking_time() const {
    Clocks clocks{.champion = std::chrono::seconds(services_.profile.settings.get().champion_seconds),
                  .pace = services_.pace};
    if (!clock_) return clocks;
    const Milliseconds allowance = clock_->allowance(opponent(learner_));
    return {std::min(clocks.champion, allowance), std::min(clocks.expert, allowance), clocks.pace};
}

// It starts once each side has moved, or after a break with the next move, and stops while the tutor speaks.
void PlayActivity::keep_time() {
    if (!clock_) return;
    const bool runs = is_watched_ && game().plies() >= clock_starts_at_ &&
                      (state_ == State::playing || state_ == State::asking_to_resign);
    clock_->run_for(runs ? std::optional(game().position().to_move()) : std::nullopt);
}

void PlayActivity::set_watched(bool watched) {
    is_watched_ = watched;
    keep_time();
}

Game PlayActivity::on_the_board() const {
    Game shown = game_;
    if (state_ == State::checking || state_ == State::objecting) shown.play(turn_.tried);
    return shown;
}

bool PlayActivity::persons_turn() const {
    return state_ != State::over && state_ != State::abandoned &&
           (!saved_.against || game().position().to_move() == learner_);
}

// Back to the learner's last turn: their move, and the reply if it has come.
int PlayActivity::plies_to_undo() const { return saved_.against && game().position().to_move() == learner_ ? 2 : 1; }

void PlayActivity::consult_tables() {
    if (saved_.is_unaided()) return;
    probing_.start(services_.executor,
                   [game = on_the_board(), judge = Judge(*services_.tables)](const std::stop_token& stop) {
                       return std::make_optional(judge.verdict(game, stop));
                   });
}

// The tutor's states differ in the position that is on the board.
void PlayActivity::enter(State state) {
    state_ = state;
    keep_time();
    consult_tables();
}

void PlayActivity::changed() {
    turn_ = {};
    saved_.tree = GameTree(game_);
    if (clock_) saved_.clock = clock_->reading();
    if (!saved_.outcome) saved_.outcome = game().outcome();
    Profile& profile = services_.profile;
    const auto before = saved_.outcome && saved_.against ? std::optional(strength_of(profile)) : std::nullopt;
    // A game without a move of theirs is no reason to make a new learner.
    if (!profile.store->is_unborn() || has_moved()) profile.games.save(saved_);
    if (before) take_stock(*before);
    carry_on();
}

void PlayActivity::take_stock(const Strength& before) {
    Profile& profile = services_.profile;
    profile.diary.advance(PlanItem::Kind::game, services_.now());
    if (!game().start().is_the_start()) return;
    const Strength now = strength_of(profile);
    strength_ = now;
    if (saved_.outcome->winner != learner_) return;
    const std::string beaten = name(*saved_.against);
    const Ladder ladder = ladder_of(*saved_.against);
    const Opponent suited = now.suited_on(ladder);
    const int rung = rung_of(*saved_.against, ladder);
    const bool has_climbed = rung_of(suited, ladder) > rung_of(before.suited_on(ladder), ladder);
    if (profile.games.wins_against_the_computer() == 1)
        moment_ = {say("moment.first-win"), say("moment.first-win-text", {{"level", beaten}})};
    else if (has_climbed && rung_of(*fitting_opponent(), ladder) > rung)
        moment_ = {say("moment.level", {{"level", *fitting_opponent()}}),
                   say("moment.level-text", {{"level", beaten}})};
    else if (has_climbed && suited == saved_.against)
        moment_ = {say("moment.level", {{"level", beaten}}), say("moment.leap-text")};
}

std::optional<Opponent> PlayActivity::fitting_opponent() const {
    return strength_.transform([&](const Strength& strength) {
        return playable(strength.suited_on(ladder_of(*saved_.against)), *services_.tables, game().start().rules());
    });
}

void PlayActivity::end(Outcome outcome) {
    saved_.outcome = outcome;
    changed();
}

void PlayActivity::carry_on() {
    enter(saved_.outcome ? State::over : State::playing);
    if (state_ == State::over || persons_turn()) return;
    turn_.reply.start(services_.executor,
                      [thinker = thinker_, game = game(), clocks = thinking_time()](const std::stop_token& stop) {
                          const std::scoped_lock lock(thinker->mutex);
                          return thinker->computer.reply(game, clocks, stop);
                      });
    pause_.start(services_.executor, reply_pause);
}

// Against a weak opponent, an error that takes perfect play to punish is not worth stopping a learner for. A mill that
// they overlook is, even where best play would make nothing of it.
bool PlayActivity::is_worth_stopping(const MoveReview& review) const {
    const auto overlooked_mill = oversight_in(game().position(), review);
    if (is_a_beginners_)
        return overlooked_mill == Oversight::mill || (overlooked_mill && !guarding_moves(game().position()).empty());
    const Opponent against = saved_.against.value_or(Level::hard);
    if (!is_weaker(Level::medium, against) && review.oversight) return is_error(review.grade()) || overlooked_mill;
    if (review.grade() == Grade::inaccuracy) return !is_weaker(Level::easy, against) && review.is_visible();
    if (!is_serious(review.grade())) return false;
    if (review.is_about_a_draw_rule()) return true;
    return review.is_visible() || (review.after() != review.before() && is_weaker(Level::squire, against));
}

void PlayActivity::look_for_a_crisis() {
    if (turn_.sensing.take().value_or(false)) turn_.is_critical = true;
    if (turn_.has_sensed || !persons_turn() || !has_help(&Settings::alerts) || is_a_beginners_) return;
    turn_.has_sensed = true;
    turn_.sensing.start(services_.executor, [game = game(), tables = services_.tables](const std::stop_token&) {
        return is_critical(game, *tables);
    });
}

Marks PlayActivity::hint_marks(const Presentation& presentation) const {
    Marks marks = turn_.ladder.marks(game().position(), hinted_move());
    if (turn_.ladder.is_at_the_top()) marks.add(hint_reasons(presentation).marks);
    return marks;
}

BoardView PlayActivity::board_view(const Presentation& presentation) const {
    const Position& position = game().position();
    if (state_ == State::checking) return {.position = after(position, turn_.tried), .last_move = turn_.tried};
    if (state_ == State::objecting) {
        // Who is only told to look needs to be shown where.
        return {.position = after(position, turn_.tried),
                .last_move = turn_.tried,
                .marks = is_only_a_reminder() ? overlooked().marks : Marks{.wrong = turn_.tried.to},
                .not_now = say("tutor.decide")};
    }
    if (state_ == State::explaining)
        return {.position = position,
                .last_move = game().last_move(),
                .marks = marks_of(turn_.objection, position.to_move()),
                .not_now = say("tutor.decide")};
    BoardView view = BoardView::of(game(), persons_turn() && state_ != State::offering_a_draw);
    if (turn_.hint) view.marks = hint_marks(presentation);
    view.marks.add(cue(presentation).marks);
    view.not_now =
        saved_.outcome ? say("refusal.game-over") : say("board.not-your-turn", {{"side", position.to_move()}});
    if (state_ == State::offering_a_draw) view.not_now = say("offer.answer-first");
    return view;
}

// Who is shown a point and presses it wants to think again.
void PlayActivity::touch(Point point) {
    if (state_ != State::objecting || !is_only_a_reminder() || point == Point::none) return;
    if (const Marks shown = overlooked().marks; (shown.threats | shown.dangers).has(point)) perform(Action::retry);
}

std::optional<Variation> PlayActivity::variation() const {
    if (state_ == State::explaining) return Variation::of(game(), turn_.objection);
    if (state_ != State::playing || !turn_.ladder.is_at_the_top()) return std::nullopt;
    return Variation::of(game(), turn_.hint->explanation);
}

void PlayActivity::make(Move move) {
    if (clock_) clock_->end_turn(game().position().to_move(), game().plies() >= clock_starts_at_);
    clock_starts_at_ = 2;
    if (persons_turn()) {
        services_.profile.diary.note_practice(services_.now());
        undone_.clear();
    }
    game_.play(move);
    changed();
}

void PlayActivity::count_help(int& kind) {
    ++kind;
    services_.profile.games.save(saved_);
}

void PlayActivity::play(Move move) {
    const bool board_is_free = state_ == State::playing || state_ == State::asking_to_resign;
    if (!board_is_free || !persons_turn() || !is_legal(game().position(), move)) return;
    const bool has_said_enough = is_a_beginners_ && saved_.stops >= most_stops_for_a_beginner;
    if (!has_help(&Settings::tutor) || has_said_enough || hinted_move() == move) return make(move);
    turn_.hinting.cancel();
    state_ = State::checking;
    keep_time();
    turn_.tried = move;
    turn_.checking.start(services_.executor,
                         [game = game(), move, tables = services_.tables](const std::stop_token& stop) {
                             return review_move(game, move, *tables, stop);
                         });
}

bool PlayActivity::can(Action action) const {
    switch (state_) {
    case State::checking:
    case State::over:
    case State::abandoned: return false;
    case State::objecting:
    case State::explaining:
        if (action == Action::show) return state_ == State::objecting && !is_only_a_reminder();
        return action == Action::retry || action == Action::cancel || action == Action::insist;
    case State::offering_a_draw: return !saved_.against && (action == Action::confirm || action == Action::cancel);
    case State::asking_to_resign:
        if (action == Action::offer_draw) break;
        return action == Action::confirm || action == Action::cancel;
    case State::playing: break;
    }
    switch (action) {
    case Action::undo: return has_moved() && !saved_.is_unaided();
    case Action::redo: return !undone_.empty();
    case Action::offer_draw:
        return !(is_a_beginners_ && saved_.against) && has_moved() && persons_turn() &&
               game().plies() >= next_offer_at_;
    case Action::hint:
        return !saved_.is_unaided() && persons_turn() && !turn_.ladder.is_at_the_top() && !turn_.hinting.pending();
    case Action::resign: return true;
    case Action::cancel: return turn_.hinting.pending();
    default: return false;
    }
}

void PlayActivity::give_hint() {
    if (turn_.hint) return turn_.ladder.climb();
    turn_.hinting.start(services_.executor,
                        [game = game(), tables = services_.tables, pace = services_.pace](const std::stop_token& stop) {
                            return find_hint(game, *tables, pace, stop);
                        });
}

void PlayActivity::resign() {
    state_ = has_moved() ? State::asking_to_resign : State::abandoned;
    if (state_ != State::abandoned) return;
    turn_ = {};
    if (saved_.id != 0) services_.profile.games.discard(saved_);
}

void PlayActivity::offer_draw() {
    turn_.hinting.cancel();
    turn_.hint.reset();
    turn_.ladder = {};
    enter(State::offering_a_draw);
    if (!saved_.against) return;
    next_offer_at_ = game().plies() + plies_between_offers;
    turn_.answering.start(services_.executor, [game = game(), computer = opponent(learner_), who = *saved_.against,
                                               tables = services_.tables](const std::stop_token& stop) {
        return answer_draw_offer(game, computer, who, *tables, stop);
    });
}

void PlayActivity::undo() {
    const int plies = plies_to_undo();
    std::optional<GameClock> clock = clock_.transform(&RunningClock::reading);
    undone_.push_back({game_, clock});
    game_ = game().up_to(game().plies() - plies);
    if (clock) {
        clock->take_back(plies);
        clock_->set(*clock);
    }
    ++saved_.undos;
    changed();
}

void PlayActivity::redo() {
    game_ = std::move(undone_.back().game);
    if (clock_) clock_->set(*undone_.back().clock);
    undone_.pop_back();
    changed();
}

void PlayActivity::act(Action allowed) {
    switch (allowed) {
    case Action::undo: return undo();
    case Action::redo: return redo();
    case Action::offer_draw: return offer_draw();
    case Action::insist: return make(turn_.tried);
    case Action::show: return enter(State::explaining);
    case Action::hint: return give_hint();
    case Action::resign: return resign();
    case Action::confirm:
        if (state_ == State::offering_a_draw) return end({Ending::agreement});
        return end({Ending::resignation, opponent(saved_.against ? learner_ : game().position().to_move())});
    default:  // retry and cancel
        enter(State::playing);
        return turn_.hinting.cancel();
    }
}

// The first pause lets the learner's move land. A partner then waits until a person would have moved.
void PlayActivity::await_the_reply() {
    pause_.take();
    if (const auto reply = pause_.pending() ? std::nullopt : turn_.reply.take()) {
        turn_.decided = reply->move;
        const Milliseconds thought =
            clock_ ? std::min(reply->thought, clock_->allowance(opponent(learner_))) : reply->thought;
        if (thought > reply_pause) pause_.start(services_.executor, thought - reply_pause);
    }
    if (pause_.pending() || !turn_.decided.exists()) return;
    const bool was_asking = state_ == State::asking_to_resign;
    make(turn_.decided);
    if (was_asking && state_ == State::playing) state_ = State::asking_to_resign;
}

void PlayActivity::update() {
    if (const auto outlook = probing_.take()) outlook_ = *outlook;
    if (const auto late = clock_ ? clock_->flagged() : std::nullopt) return end({Ending::time, opponent(*late)});
    keep_time();
    if (const auto answer = turn_.answering.take()) {
        if (answer == DrawAnswer::accepts) return end({Ending::agreement});
        turn_.refusal = answer;
        enter(State::playing);
    }
    await_the_reply();
    if (auto hint = turn_.hinting.take()) {
        turn_.hint = std::move(hint);
        turn_.ladder.climb(is_a_beginners_);
        count_help(saved_.hints);
    }
    if (auto review = turn_.checking.take(); review && is_worth_stopping(*review)) {
        turn_.objection = *std::move(review);
        enter(State::objecting);
        count_help(saved_.stops);
    } else if (review) {
        make(turn_.tried);
    }
    look_for_a_crisis();
}

}  // namespace millwright
