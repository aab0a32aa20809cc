#include "activity/exercise.hpp"

#include "content/traps.hpp"

namespace millwright {

std::string no_trap_text(const Position& position) {
    const Moves replies = obvious_replies(position);
    const std::string side = name(position.to_move());
    if (replies.empty()) return say("trap.nothing-obvious", {{"side", side}});
    return say(replies.front().captures() ? "trap.takes-safely"_key : "trap.blocks-safely"_key, {{"side", side}});
}

Exercise::Exercise(const Services& services, Game start, GoalChecker checker)
    : services_(services), game_(std::move(start)), start_plies_(game_.plies()), checker_(std::move(checker)) {
    ask();
}

void Exercise::ask() {
    state_ = State::asking;
    answer_ = {};
    ladder_ = {};
    solving_.start(services_.executor, [solve = checker_.solve, game = game_, made = made()](
                                           const std::stop_token& stop) { return solve(game, made, stop); });
}

Moves Exercise::line() const { return {game_.moves().begin() + start_plies_, game_.moves().end()}; }

BoardView Exercise::board() const {
    BoardView view = BoardView::of(game_, state_ == State::asking);
    if (state_ == State::asking) view.marks = ladder_.marks(view.position, answer_);
    if (state_ == State::wrong && !judgement_.is_played_out) {
        view.marks = refutation_marks(view.position, view.last_move, judgement_.reply);
        if (judgement_.verdict == Verdict::sound) view.marks = {};
        view.announcement.clear();
        view.not_now = say("board.try-again-first");
    }
    return view;
}

std::optional<Variation> Exercise::why_not() const {
    if (state_ != State::wrong || judgement_.verdict != Verdict::refuted || !judgement_.in_full) return std::nullopt;
    return Variation::of(game_.up_to(game_.plies() - 1), *judgement_.in_full);
}

std::vector<std::string> Exercise::hints(const Presentation& presentation) const {
    return ladder_.clues(game_.position(), state_ == State::asking ? answer_ : Move(), presentation);
}

void Exercise::play(Move move) {
    if (state_ != State::asking || !is_legal(game_.position(), move)) return;
    judging_.start(services_.executor, [assess = checker_.assess, game = game_, made = made(),
                                        move](const std::stop_token& stop) { return assess(game, made, move, stop); });
    pause_.start(services_.executor, reply_pause);
    game_.play(move);
    state_ = State::judging;
}

void Exercise::retry() {
    if (state_ != State::wrong) return;
    if (judgement_.restarts || judgement_.is_played_out) return restart();
    game_.undo();
    state_ = State::asking;
}

void Exercise::restart() {
    judging_.cancel();
    game_ = game_.up_to(start_plies_);
    ask();
}

bool Exercise::update() {
    if (const auto move = solving_.take()) answer_ = *move;
    if (auto judgement = judging_.take()) {
        judgement_ = *std::move(judgement);
        const bool replies =
            judgement_.verdict == Verdict::on_course || (judgement_.is_played_out && judgement_.reply.exists());
        state_ = replies ? State::replying : judgement_.verdict == Verdict::done ? State::solved : State::wrong;
        if (state_ == State::solved && judgement_.reply.exists()) game_.play(judgement_.reply);
        if (state_ != State::replying) return true;
    }
    if (state_ != State::replying || !pause_.take()) return false;
    game_.play(judgement_.reply);
    if (judgement_.is_played_out)
        state_ = State::wrong;
    else
        ask();
    return true;
}

}  // namespace millwright
