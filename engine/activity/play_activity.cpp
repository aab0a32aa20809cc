#include "activity/play_activity.hpp"

#include "notation/notation.hpp"
#include "support/random.hpp"

namespace millwright {

SavedGame new_game(const Services& services) {
    const Settings& settings = services.profile.settings();
    const Timestamp now = services.now();
    return {.started = now,
            .level = settings.two_people ? std::nullopt : std::optional(settings.level),
            .learner = settings.side,
            .seed = Random(now, services.profile.games_revision()).next()};
}

PlayActivity::PlayActivity(const Services& services, SavedGame game) : services_(services), saved_(std::move(game)) {
    if (saved_.level)
        opponent_ = std::make_shared<Player>(*saved_.level, saved_.seed,
                                             Clocks{std::chrono::seconds(services.profile.settings().champion_seconds)},
                                             *services.tables);
    changed();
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
    hint_.reset();
    asking_to_resign_ = false;
    if (!saved_.outcome) saved_.outcome = game().outcome();
    services_.profile.save(saved_);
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

std::optional<Feedback> PlayActivity::feedback() const {
    if (saved_.outcome) {
        const auto winner = saved_.outcome->winner;
        if (!winner || !saved_.level) return Feedback{Tone::plain, say("play.over"), describe(*saved_.outcome)};
        const bool has_won = winner == saved_.learner;
        return Feedback{has_won ? Tone::right : Tone::plain, say(has_won ? "play.won" : "play.lost"),
                        joined(std::array{describe(*saved_.outcome),
                                          next_level_ ? say("play.ready", {{"level", name(*next_level_)}}) : ""})};
    }
    if (asking_to_resign_) return Feedback{Tone::wrong, say("play.resign-title"), say("play.resign-text")};
    if (hint_)
        return Feedback{Tone::hint, say("play.hint", {{"move", to_text(hint_->move)}}), hint_->text, hint_->proven};
    if (hinting_.pending()) return Feedback{Tone::hint, say("play.hint-coming")};
    return std::nullopt;
}

BoardView PlayActivity::board() const {
    BoardView view = BoardView::of(game(), persons_turn());
    if (hint_) view.marks = hint_->marks;
    view.not_now = saved_.outcome ? say("refusal.game-over")
                                  : say("board.not-your-turn", {{"side", name(view.position.to_move())}});
    return view;
}

void PlayActivity::play(Move move) {
    if (!persons_turn() || !is_legal(game().position(), move)) return;
    saved_.game.play(move);
    changed();
}

bool PlayActivity::can(Action action) const {
    if (saved_.outcome || abandoned_) return false;
    switch (action) {
    case Action::undo: return has_moved();
    case Action::hint: return persons_turn() && !hint_ && !hinting_.pending();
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
    case Action::hint:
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
        saved_.game.play(*move);
        changed();
        asking_to_resign_ = was_asking && !saved_.outcome;
    }
    if (auto hint = hinting_.take()) {
        hint_ = std::move(hint);
        ++saved_.hints;
        services_.profile.save(saved_);
    }
}

}  // namespace millwright
