#include "activity/study/guess_activity.hpp"

#include "notation/notation.hpp"

namespace millwright {

GuessActivity::GuessActivity(const Services& services, SavedGame game, Side side, int from_ply)
    : services_(services), saved_(std::move(game)), game_(saved_.tree.played()), side_(side) {
    ask_from(from_ply);
}

void GuessActivity::ask_from(int ply) {
    const auto is_worth_asking = [&](const Position& position) {
        return position.to_move() == side_ && legal_moves(position).size() > 1;
    };
    judging_.cancel();
    ply_ = std::min(ply, game_.plies());
    while (ply_ < game_.plies() && !is_worth_asking(game_.positions()[ply_])) ++ply_;
    state_ = ply_ < game_.plies() ? State::asking : State::finished;
}

void GuessActivity::take_side(Side side) {
    side_ = side;
    tally_ = {};
    ask_from(state_ == State::finished ? 0 : ply_);
}

void GuessActivity::judge(Move guess) {
    state_ = State::judging;
    judging_.start(services_.executor, [before = game_.up_to(ply_), played = game_.moves()[ply_], guess,
                                        tables = services_.tables](const std::stop_token& stop) {
        Answer answer{.played = review_move(before, played, *tables, stop)};
        if (guess.exists()) answer.guess = guess == played ? answer.played : review_move(before, guess, *tables, stop);
        return answer;
    });
}

void GuessActivity::play(Move move) {
    if (std::ranges::contains(board().legal, move)) judge(move);
}

void GuessActivity::update() {
    auto answer = judging_.take();
    if (!answer) return;
    answer_ = *std::move(answer);
    state_ = State::told;
    if (!answer_.guess) return;
    const bool is_sound = !is_error(answer_.guess->grade());
    ++tally_.guesses;
    tally_.sound += is_sound;
    tally_.same += answer_.guess->move == answer_.played.move;
    tally_.better += is_sound && is_error(answer_.played.grade());
}

std::string GuessActivity::note() const {
    return state_ == State::told ? saved_.tree.note(saved_.tree.played_path()[ply_ + 1]).comment : "";
}

Feedback GuessActivity::verdict() const {
    const std::string played = say("guess.played", {{"side", side_}, {"move", answer_.played.move}});
    if (!answer_.guess) return {Tone::plain, played};
    const MoveReview& guess = *answer_.guess;
    const bool is_same = guess.move == answer_.played.move;
    if (is_error(guess.grade()))
        return {Tone::wrong, say(is_same ? "guess.same-error"_key : "guess.error"_key), is_same ? "" : played};
    if (is_same) return {Tone::right, say("guess.same")};
    return {Tone::right, say(is_error(answer_.played.grade()) ? "guess.better"_key : "guess.sound"_key), played};
}

Feedback GuessActivity::feedback() const {
    if (state_ == State::told) return verdict();
    if (state_ == State::finished) return {Tone::plain, say("guess.end"), saved_.ending()};
    const std::string last =
        ply_ == 0 ? "" : say("puzzle.last-move", {{"side", opponent(side_)}, {"move", game_.moves()[ply_ - 1]}});
    return {Tone::plain, say("guess.ask", {{"side", side_}}), joined(std::array{last, say("guess.how")})};
}

BoardView GuessActivity::board_view(const Presentation&) const {
    BoardView view = BoardView::at(game_, ply_);
    view.not_now = say("board.continue-first");
    if (state_ == State::asking) view.legal = legal_moves(view.position);
    if (state_ != State::told) return view;
    const auto arrow = [&](const MoveReview& review, Key label) {
        return Arrow{review.move, side_, is_error(review.grade()) ? ArrowKind::mistake : ArrowKind::guide, say(label)};
    };
    view.marks.arrows = {arrow(answer_.played, "arrow.played")};
    if (answer_.guess && answer_.guess->move != answer_.played.move)
        view.marks.arrows.push_back(arrow(*answer_.guess, "arrow.asked"));
    return view;
}

std::optional<Variation> GuessActivity::variation() const {
    if (state_ != State::told) return std::nullopt;
    return Variation::of(game_.up_to(ply_), answer_.guess.value_or(answer_.played));
}

bool GuessActivity::can(Action action) const {
    return (action == Action::next && state_ == State::told) || (action == Action::show && state_ == State::asking);
}

void GuessActivity::act(Action allowed) { allowed == Action::next ? ask_from(ply_ + 1) : judge(Move()); }

}  // namespace millwright
