// What a LineActivity says and shows.
#include "activity/study/line_activity.hpp"
#include "commentary/answer_text.hpp"
#include "commentary/evidence_text.hpp"
#include "commentary/story_text.hpp"
#include "support/overloaded.hpp"

namespace millwright {

Key LineActivity::challenge() const { return is_a_squeeze() ? "line.find-harmless"_key : "line.defend"_key; }

std::string LineActivity::title_of(Branch branch) const {
    const Move move = (branch == Branch::played ? source_.moves : source_.better).front();
    return say(branch == Branch::better ? "line.better"_key
               : source_.was_played     ? "line.played"_key
                                        : "line.other"_key,
               {{"move", move}});
}

std::optional<Caption> LineActivity::answer() const {
    const auto of_a_move = [&](const MoveReview& review) {
        return Caption{
            joined(std::array{say("line.sound", {{"move", review.move}}), standing_text(review), comment_on(review)}),
            marks_of(review, mover())};
    };
    const auto worded = Overloaded{of_a_move, [](const auto& each) { return millwright::caption_of(each); }};
    return answer_.transform([&](const Answer& found) { return std::visit(worded, found); });
}

Caption LineActivity::caption(Branch branch) const {
    if (is_at_the_moment()) return millwright::caption_of(*evidence(), branch);
    const Game line = so_far(branch);
    if (ply_ > 0) return millwright::caption_of(line, line.plies() - 1, mover());
    if (source_.better.empty()) return {};
    Caption before{text_of(within_a_comment(source_.reasons)), marks_of(within_a_comment(source_.reasons))};
    before.marks.arrows.push_back({source_.moves.front(), mover(), ArrowKind::mistake});
    before.marks.arrows.push_back({source_.better.front(), mover(), ArrowKind::guide, say("arrow.better")});
    return before;
}

BoardView LineActivity::board_of(Branch branch) const {
    if (defence_) {
        BoardView view = BoardView::of(*defence_, state_ == State::defending);
        const SideView enemy(view.position, opponent(defence_->start().to_move()));
        view.marks = {.dangers = enemy.threats(), .warning_lines = enemy.lines_closing_at(enemy.threats())};
        return view;
    }
    const Game line = so_far(branch);
    BoardView view = BoardView::at(line, line.plies());
    if (state_ == State::choosing_a_move) view.legal = legal_moves(view.position);
    view.picks_points = state_ == State::choosing_a_man;
    if (answer_ && branch == in_view_)
        view.marks = answer()->marks;
    else if (state_ == State::showing && !pondering_.pending())
        view.marks = caption(branch).marks;
    return view;
}

// What is known of where the line in view leads.
std::string LineActivity::standing() const {
    const auto value = values_[static_cast<int>(in_view_)];
    if (!value) return probing_.pending() ? "" : say("line.guess");
    if (value == Value::draw) return say("line.drawn");
    return say("line.won", {{"side", value == Value::win ? mover() : opponent(mover())}});
}

Feedback LineActivity::defence_feedback() const {
    const Side loser = defence_->start().to_move();
    const bool has_been_answered = state_ != State::answering && defence_->plies() > 0;
    const std::string reply =
        has_been_answered ? text_of(reply_reason(defence_->positions()[ply() - 1], defence_->last_move())) : "";
    if (state_ == State::refuted)
        return {Tone::wrong, say("line.refuted"),
                joined(std::array{reply, is_lost(defence_->position()) ? "" : say("line.refuted-man")}),
                Badge(Proven(Value::loss))};
    return {Tone::hint, say(challenge()),
            joined(std::array{
                reply, say(has_been_answered ? "line.still-lost"_key : "line.defend-task"_key, {{"side", loser}})})};
}

Feedback LineActivity::feedback() const {
    if (defence_) return defence_feedback();
    const Question question = state_ == State::choosing_a_move  ? Question::move
                              : state_ == State::choosing_a_man ? Question::man
                                                                : Question::threat;
    const std::string asked = say_of({"question", question_names}, question);
    if (answer_) return {Tone::hint, asked, answer()->text};
    if (pondering_.pending()) return {Tone::hint, asked, say("review.working")};
    if (state_ != State::showing)
        return {Tone::hint, asked, say(question == Question::move ? "line.choose-move"_key : "line.choose-man"_key)};
    if (ply_ == 0) return {Tone::plain, say("line.start"), caption(in_view_).text};
    const std::string step = say("line.step", {{"number", ply_}, {"all", last_ply()}});
    if (!compares()) return {Tone::plain, step, joined(std::array{caption(in_view_).text, standing()})};
    if (!evidence()) return {Tone::plain, step, say(values_[0] ? "line.deep"_key : "line.guess"_key)};
    if (!is_at_the_moment()) return {Tone::plain, step, say("line.on-the-way")};
    // What stands after the moves that are named needs no forcing.
    const bool stands = evidence()->basis == Basis::forced && evidence()->shows_at_once();
    return {Tone::plain, say("line.difference"),
            joined(std::array{outcome_of(*evidence()),
                              say_of({"basis", basis_names, {Basis::none}}, stands ? Basis::now : evidence()->basis)})};
}

}  // namespace millwright
