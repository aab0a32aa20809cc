#include "activity/train/opening_activity.hpp"

#include "coach/explain.hpp"
#include "notation/notation.hpp"
#include "openings/audit.hpp"

namespace millwright {

OpeningActivity::OpeningActivity(const Services& services, std::shared_ptr<const Content> content,
                                 std::deque<Round> rounds)
    : services_(services), content_(std::move(content)), waiting_(std::move(rounds)) {
    begin_round();
}

void OpeningActivity::begin_round() {
    round_ = waiting_.front();
    waiting_.pop_front();
    if (round_.line.turns.empty())
        proving_.start(services_.executor, [line = round_.line, tables = services_.tables](const std::stop_token&) {
            return proven(line, *tables);
        });
    start_exercise();
}

void OpeningActivity::start_exercise() {
    const OpeningLine& line = round_.line;
    const Game start = line.game.up_to(first_ply());
    std::vector<KeepGoal> turns;
    for (int at = first_ply(); at < line.game.plies(); at += 2)
        turns.push_back(line.turns.empty() ? KeepGoal{.answers = {line.game.moves()[at]}} : line.turns[at / 2]);
    const Moves asked(line.game.moves().begin() + first_ply(), line.game.moves().end());
    exercise_.emplace(services_, start, GoalChecker::along(game_of(start.position(), asked), turns, *services_.tables));
    recall_ = round_.is_shown ? Recall::learnt : Recall::perfect;
    is_revealed_ = false;
    explain();
}

void OpeningActivity::play(Move move) {
    if (!proving_.pending()) exercise_->play(move);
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
    if (round_.is_shown || is_revealed_) return true;
    // Where the learner has several moves, nobody can know that a side line is meant.
    const Position& position = game().position();
    Moves known = services_.profile.openings.repertoire(round_.line.side).moves_at(position);
    if (!is_own_line(round_.line.id)) {
        known = {content_->book.recommended_at(position)};
        for (const BookMove& each : content_->book.moves_at(position))
            if (!each.is_error) known.push_back(each.move);
        std::erase(known, Move());
    }
    return !known.empty() && !are_alike(position, known.front(), book_move());
}

std::string OpeningActivity::idea() const {
    if (!round_.is_shown || exercise_->state() == Exercise::State::wrong) return {};
    const bool faces_the_same_way = starts_with(round_.line.game, game());
    if (!round_.line.idea.empty()) return faces_the_same_way ? round_.line.idea : "";
    return exercise_->is_answering() ? "" : content_->book.idea_at(game().position());
}

Feedback OpeningActivity::question() const {
    const OpeningLine& line = round_.line;
    const std::string last = ply() > 0 ? to_text(game().moves()[ply() - 1]) : "";
    const std::string other = name(opponent(line.side));
    const std::string reached = round_.given > 0 && exercise_->made() == 0 ? say("opening.transposed") : "";
    if (!shows_the_move())
        return {Tone::plain, say("play.your-move"),
                joined(std::array{reached, ply() > 0 ? say("puzzle.last-move", {{"side", other}, {"move", last}})
                                                     : say("opening.begin")})};
    if (line.turns.empty()) return {Tone::hint, say("opening.play", {{"move", book_move()}})};
    const int sound = line.sound_moves_at(ply()), all = static_cast<int>(legal_moves(game().position()).size());
    const bool is_won = line.turns[ply() / 2].value == Value::win;
    const std::string count =
        sound == all ? say(is_won ? "opening.all-win"_key : "opening.all-hold"_key)
                     : say(is_won ? "opening.some-win"_key : "opening.some-hold"_key, {{"count", sound}, {"all", all}});
    return {Tone::hint, say("opening.play", {{"move", book_move()}}),
            joined(std::array{reached,
                              line.error == ply() - 1 ? say("opening.falls-in", {{"side", other}, {"move", last}}) : "",
                              text_of(reasons_), count})};
}

Feedback OpeningActivity::verdict() const {
    if (round_.is_shown) return {Tone::right, say("opening.learnt"), say("opening.now-alone")};
    const int days = services_.profile.openings.cards().card(round_.line.id)->due - day_of(services_.now());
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
    if (round_.line.turns.empty())
        return {Tone::hint, say("opening.not-yours"), say("opening.yours-is", {{"move", book_move()}})};
    return {Tone::hint, say("feedback.sound"),
            say("opening.other-move", {{"move", game().last_move()}, {"book", book_move()}})};
}

BoardView OpeningActivity::board_view(const Presentation&) const {
    BoardView view = exercise_->board();
    if (shows_the_move()) view.marks.arrows = {{book_move(), round_.line.side}};
    if (state() != State::playing) view.not_now = say("board.continue-first");
    if (proving_.pending()) view.legal.clear();
    view.announcement.clear();
    return view;
}

std::optional<Variation> OpeningActivity::variation() const {
    const OpeningLine& line = round_.line;
    if (state() == State::playing || line.payoff.empty()) return std::nullopt;
    Variation rest{.start = game().position(), .moves = line.payoff, .plies_before = game().plies()};
    for (Move& move : rest.moves) move = transformed(move, symmetry_between(line.game.position(), game().position()));
    return rest;
}

bool OpeningActivity::can(Action action) const {
    if (finished_) return false;
    switch (action) {
    case Action::next: return state() == State::line_done;
    case Action::retry: return exercise_->state() == Exercise::State::wrong;
    case Action::show: return exercise_->state() == Exercise::State::asking && !shows_the_move() && !proving_.pending();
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
    services_.profile.openings.save(round_.line, services_.now(), recall_);
    services_.profile.diary.note_practice(services_.now());
    if (round_.is_shown) return waiting_.push_front({{round_.line, round_.given}});
    if (repeated_.contains(round_.line.id)) return;
    services_.profile.diary.advance(PlanItem::Kind::opening, services_.now());
    ++drilled_;
    known_ += recall_ == Recall::perfect;
    if (recall_ != Recall::failed) return;
    repeated_.insert(round_.line.id);
    waiting_.push_back({{round_.line, round_.given}});
}

void OpeningActivity::update() {
    if (auto line = proving_.take()) {
        round_.line = *std::move(line);
        start_exercise();
    }
    if (exercise_->update()) judged();
    if (auto reasons = explaining_.take()) reasons_ = *std::move(reasons);
}

}  // namespace millwright
