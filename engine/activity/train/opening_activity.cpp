#include "activity/train/opening_activity.hpp"

#include "coach/explain.hpp"
#include "notation/notation.hpp"

namespace millwright {

OpeningActivity::OpeningActivity(const Services& services, std::shared_ptr<const Content> content,
                                 std::deque<Round> rounds)
    : services_(services), content_(std::move(content)), waiting_(std::move(rounds)), random_(services.now()) {
    begin_round();
}

void OpeningActivity::begin_round() {
    constexpr int turns_and_mirrors = 7;
    round_ = waiting_.front();
    waiting_.pop_front();
    const OpeningLine& line = *round_.line;
    const Symmetry symmetry =
        round_.is_shown ? Symmetry::identity : all_symmetries[1 + random_.below(turns_and_mirrors)];
    const int first = index(line.side);
    Game start;
    if (first > 0) start.play(transformed(line.game.moves().front(), symmetry));
    Moves own(line.game.moves().begin() + first, line.game.moves().end());
    std::vector<KeepGoal> turns = line.turns;
    for (Move& move : own) move = transformed(move, symmetry);
    for (KeepGoal& turn : turns) turn = transformed(turn, symmetry);
    exercise_.emplace(services_, start, GoalChecker::along(game_of(start.position(), own), turns, *services_.tables));
    recall_ = round_.is_shown ? Recall::learnt : Recall::perfect;
    is_revealed_ = false;
    explain();
}

void OpeningActivity::explain() {
    reasons_.clear();
    if (!shows_the_move()) return explaining_.cancel();
    explaining_.start(services_.executor,
                      [game = game(), move = book_move(), tables = services_.tables](const std::stop_token& stop) {
                          Reasons reasons = explain_move(game, move, Occasion::asked, *tables, stop).reasons;
                          leave_out<reason::Compared>(reasons);  // a drill has no room for two boards
                          if (reasons.size() > 2) reasons.erase(reasons.begin() + 2, reasons.end());
                          return reasons;
                      });
}

OpeningActivity::State OpeningActivity::state() const {
    if (finished_) return State::finished;
    return exercise_->state() == Exercise::State::solved ? State::line_done : State::playing;
}

bool OpeningActivity::shows_the_move() const {
    if (exercise_->state() != Exercise::State::asking) return false;
    // Where the book has several moves for the learner, nobody can know that a side line is meant.
    const std::vector<BookMove> moves = content_->book.moves_at(game().position(), round_.line->side);
    return round_.is_shown || is_revealed_ || !std::ranges::contains(moves.front().lines, round_.line);
}

std::string OpeningActivity::idea() const {
    const auto [own, book] = std::ranges::mismatch(game().moves(), round_.line->game.moves());
    const bool faces_the_same_way =
        game().moves().end() - own <= (exercise_->state() == Exercise::State::wrong ? 1 : 0);
    return round_.is_shown && faces_the_same_way ? round_.line->idea : "";
}

Feedback OpeningActivity::question() const {
    const OpeningLine& line = *round_.line;
    const std::string last = ply() > 0 ? to_text(game().moves()[ply() - 1]) : "";
    const std::string other = name(opponent(line.side));
    if (!shows_the_move())
        return {Tone::plain, say("play.your-move"),
                ply() > 0 ? say("puzzle.last-move", {{"side", other}, {"move", last}}) : say("opening.begin")};
    const int sound = line.sound_moves_at(ply()), all = static_cast<int>(legal_moves(game().position()).size());
    const bool is_won = line.error && ply() > *line.error;
    const std::string count =
        sound == all ? say(is_won ? "opening.all-win"_key : "opening.all-hold"_key)
                     : say(is_won ? "opening.some-win"_key : "opening.some-hold"_key, {{"count", sound}, {"all", all}});
    return {Tone::hint, say("opening.play", {{"move", book_move()}}),
            joined(std::array{line.error == ply() - 1 ? say("opening.falls-in", {{"side", other}, {"move", last}}) : "",
                              text_of(reasons_), count})};
}

Feedback OpeningActivity::verdict() const {
    if (round_.is_shown) return {Tone::right, say("opening.learnt"), say("opening.now-alone")};
    const int days = services_.profile.openings.repertoire().card(round_.line->id)->due - day_of(services_.now());
    return {Tone::right, say(recall_ == Recall::perfect ? "opening.known"_key : "opening.played"_key),
            days > 0 ? say("opening.comes-back", {{"count", days}}) : say("opening.comes-back-soon")};
}

Feedback OpeningActivity::feedback() const {
    if (finished_)
        return {Tone::right, say("trainer.drill-done"), say("opening.score", {{"count", known_}, {"all", drilled_}})};
    if (state() == State::line_done) return verdict();
    if (exercise_->state() != Exercise::State::wrong)
        return exercise_->state() == Exercise::State::asking ? question()
                                                             : Feedback{Tone::plain, say("opening.waiting")};
    if (exercise_->judgement().verdict != Verdict::sound)
        return {Tone::wrong, say("feedback.wrong"), text_of(exercise_->judgement())};
    return {Tone::hint, say("feedback.sound"),
            say("opening.other-move", {{"move", game().last_move()}, {"book", book_move()}})};
}

BoardView OpeningActivity::board_view(const Presentation&) const {
    BoardView view = exercise_->board();
    if (shows_the_move()) view.marks.arrows = {{book_move(), round_.line->side}};
    if (state() != State::playing) view.not_now = say("board.continue-first");
    view.announcement.clear();
    return view;
}

std::optional<Variation> OpeningActivity::variation() const {
    const OpeningLine& line = *round_.line;
    if (state() == State::playing || !line.error || line.payoff.empty()) return std::nullopt;
    Variation rest{.start = game().position(), .moves = line.payoff, .plies_before = game().plies()};
    for (Move& move : rest.moves) move = transformed(move, symmetry_between(line.game.position(), game().position()));
    return rest;
}

bool OpeningActivity::can(Action action) const {
    if (finished_) return false;
    switch (action) {
    case Action::next: return state() == State::line_done;
    case Action::retry: return exercise_->state() == Exercise::State::wrong;
    case Action::show: return exercise_->state() == Exercise::State::asking && !shows_the_move();
    default: return false;
    }
}

void OpeningActivity::act(Action allowed) {
    if (allowed == Action::next) {
        finished_ = waiting_.empty();
        if (!finished_) begin_round();
        return;
    }
    if (allowed == Action::show) recall_ = Recall::failed;
    is_revealed_ = true;
    exercise_->retry();
    explain();
}

void OpeningActivity::judged() {
    const Verdict verdict = exercise_->judgement().verdict;
    if (verdict == Verdict::on_course) {
        is_revealed_ = false;
        return explain();
    }
    if (verdict != Verdict::done) {
        if (!round_.is_shown) recall_ = std::min(recall_, verdict == Verdict::sound ? Recall::vague : Recall::failed);
        return;
    }
    services_.profile.openings.save(round_.line->id, services_.now(), recall_);
    services_.profile.diary.note_practice(services_.now());
    if (round_.is_shown) return waiting_.push_front({round_.line});
    if (repeated_.contains(round_.line)) return;
    services_.profile.diary.advance(PlanItem::Kind::opening, services_.now());
    ++drilled_;
    known_ += recall_ == Recall::perfect;
    if (recall_ != Recall::failed) return;
    repeated_.insert(round_.line);
    waiting_.push_back({round_.line});
}

void OpeningActivity::update() {
    if (exercise_->update()) judged();
    if (auto reasons = explaining_.take()) reasons_ = *std::move(reasons);
}

}  // namespace millwright
