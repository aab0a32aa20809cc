#include "gui/screens/parts/review_summary.hpp"
#include "gui/widgets/game_graph.hpp"
#include "gui/widgets/move_list.hpp"
#include "gui/widgets/move_tree.hpp"
#include "gui/widgets/text_field.hpp"
#include "gui/widgets/verdict.hpp"
#include "notation/notation.hpp"

namespace millwright::gui {
namespace {

std::string estimate_note(const TableKeeper& keeper) {
    if (keeper.state() == TableKeeper::State::building)
        return say("review.exact-soon", {{"count", keeper.minutes_left()}});
    return say(keeper.state() == TableKeeper::State::off ? "review.exact-off" : "review.exact-on-request");
}

void draw_move(Ui& ui, Column& column, ReviewActivity& review, const Content& content, Navigator& navigator) {
    const Game& line = review.cursor().line();
    const int ply = review.ply_in_view();
    card(ui, column, review.in_variation() ? ui.palette.link_tint : ui.palette.well, [&](Column& inner) {
        if (ply == line.plies()) {
            ui.text(inner, say("review.end"), type::subheading, ui.palette.text, 4);
            ui.text(inner, ending_of(review), type::body, ui.palette.text, 8);
        } else {
            move_verdict(ui, inner, numbered_move(line, ply), review.current());
            if (!review.in_variation())
                ui.text(inner, aftermath_of(review.game(), review.reviews(), ply), type::secondary, ui.palette.text, 6);
        }
        if (const std::string remark = review.remark(); !remark.empty())
            ui.text(inner, say("review.remark", {{"text", remark}}), type::secondary, ui.palette.secondary, 8);
        const Rect row = inner.take(36);
        const int count = 1 + review.can(Action::practise) + review.variation().has_value();
        if (review.can(Action::practise))
            action_button(ui, row.column(0, count, 6), review, {Action::practise, Look::outlined, say("review.try")});
        line_button(ui, row.column(count - 2, count, 6), navigator, review);
        if (button(ui, row.column(count - 1, count, 6), "review.explore")) open_explorer(navigator, review.cursor());
        // The opponent's error is no lesson for the learner.
        const Side mover = line.positions()[ply].to_move();
        if (review.saved().own_side().value_or(mover) == mover)
            takeaway(ui, inner, content, navigator, review.current());
    });
}

// One sentence, where the whole comment would be lost on a beginner.
void draw_plain_move(Ui& ui, Column& column, const ReviewActivity& review) {
    const Game& line = review.cursor().line();
    const int ply = review.ply_in_view();
    if (ply == line.plies()) {
        feedback_card(ui, column, {Tone::plain, say("review.end"), ending_of(review)});
        return;
    }
    const Side mover = line.positions()[ply].to_move();
    const std::optional<Side> own = review.saved().own_side();
    const std::string title = say(!own           ? "plain.move"
                                  : own == mover ? "plain.your-move"
                                                 : "plain.their-move",
                                  {{"side", name(mover)}, {"number", move_number(line, ply)}});
    const MoveReview* judged = review.current();
    if (!judged || !judged->explained) {
        feedback_card(ui, column, {Tone::plain, title, say("review.working")});
        return;
    }
    const std::string comment = simple_comment_on(*judged, line.positions()[ply]);
    const bool is_own_error = !comment.empty() && own.value_or(mover) == mover;
    feedback_card(ui, column,
                  {is_own_error ? Tone::wrong : Tone::plain, title, comment.empty() ? say("plain.fine") : comment,
                   judged->badge()});
    if (is_own_error && judged->explanation.cause)
        ui.text(column, say("review.takeaway", {{"advice", takeaway_of(*judged)}}), type::body, ui.palette.text);
}

void draw_practice(Ui& ui, Rect rect, ReviewActivity& review) {
    const Rect buttons = rect.cut_bottom(ui.button_height(), 10);
    ui.scrolling("practice", rect, [&](Column& column) { feedback_card(ui, column, review.practice_feedback()); });
    const ActionButton stop{Action::cancel, Look::outlined, say("review.stop")};
    if (review.can(Action::next))
        action_row(ui, buttons, review, {stop, {Action::next, Look::filled}});
    else
        action_row(
            ui, buttons, review,
            {stop,
             {Action::show},
             review.can(Action::retry) ? ActionButton{Action::retry, Look::filled} : ActionButton{Action::skip}});
}

void draw_inks(Ui& ui, Rect row, ReviewActivity& review) {
    action_button(ui, row.cut_right(90, 8), review, {Action::cancel, Look::outlined, say("explore.done")});
    for (const auto ink : {Drawing::Ink::blue, Drawing::Ink::red, Drawing::Ink::green, Drawing::Ink::yellow}) {
        const Rect cell = row.cut_left(row.h, 4);
        if (list_row(ui, "ink." + std::to_string(static_cast<int>(ink)), cell, ink == review.ink()).clicked)
            review.choose(ink);
        ui.disc(cell.centre(), 9, colour_of(ink));
    }
}

void draw_variation_tools(Ui& ui, Rect row, ReviewActivity& review) {
    const float width = ui.compact ? 40 : 108;
    const auto label = ui.compact ? std::optional<std::string>("") : std::nullopt;
    action_button(ui, row.cut_right(width, 6), review, {Action::remove, Look::outlined, label});
    action_button(ui, row.cut_right(width, 6), review, {Action::promote, Look::outlined, label});
    action_button(ui, row, review, {Action::to_game});
}

// Takes its room from the bottom of the rectangle.
void draw_note(Ui& ui, Rect& rect, ReviewActivity& review) {
    constexpr float tool = 36;
    std::string note = review.note();
    const Game& line = review.cursor().line();
    const NodeId node = review.noted();
    Rect row =
        rect.cut_bottom(std::max(tool, text_field_height(ui, note, rect.w - 2 * tool - 8, ui.compact ? 2 : 4)), 8);
    action_button(ui, row.cut_right(tool, 2).cut_bottom(tool), review, {Action::undo, Look::bare, ""});
    action_button(ui, row.cut_right(tool, 6).cut_bottom(tool), review,
                  {Action::draw, review.can(Action::cancel) ? Look::filled : Look::bare, ""});
    // Either button may have changed what is in view.
    if (note != review.note() || node != review.noted()) return;
    const std::string placeholder =
        node == NodeId::root
            ? say("review.game-note")
            : say("review.note", {{"move", numbered_move(line, std::min(review.cursor().ply(), line.plies() - 1))}});
    ImGui::PushID(static_cast<int>(node));
    if (text_field(ui, row, {.name = "review.note", .placeholder = placeholder, .many_lines = true, .is_saved = true},
                   note)
            .changed)
        review.write(note);
    ImGui::PopID();
}

class ReviewScreen final : public Screen {
public:
    ReviewScreen(const Services& services, SavedGame game, std::optional<int> ply)
        : review_(services, std::move(game)) {
        if (ply) review_.go_to_game(*ply);
    }

    Activity* activity() override { return &review_; }
    // Who brings a record can read one.
    bool suits_letters() const override { return !review_.saved().imported; }

    void draw(Ui& ui, Rect area, Session& session, Navigator& navigator) override {
        ReviewActivity& review = review_;
        const StageLayout layout(ui, area);
        const StageExtras extras{.players = review.saved().players(),
                                 .shows_turn = review.ply_in_view() < review.cursor().line().plies(),
                                 .below = review.saved().own_side().value_or(Side::white)};
        BoardView view = review.board();
        if (ui.letters.is_on() && !review.practising())
            view = {.position = view.position,
                    .last_move = view.last_move,
                    .marks = view.marks.only_arrows(),
                    .not_now = say("board.reviewing")};
        stage_.draw(ui, layout, view, extras).send_to(review);

        Rect rect = panel(ui, layout.panel);
        Rect head = rect.cut_top(28, ui.compact ? 2 : 10);
        const bool leaves = back_link(ui, head.cut_right(ui.width_of(say("library.title"), type::secondary) + 22, 10),
                                      say("library.title"));
        if (review.can(Action::summary)) action_button(ui, head.cut_right(84), review, {Action::summary, Look::bare});
        ui.label(head, say("review.title"), ui.compact ? type::lesson.bold() : type::heading, ui.palette.text);
        if (!review.summary().by_the_judge && !session.keeper().complete()) {
            Column note(rect);
            ui.text(note, estimate_note(session.keeper()), type::caption, ui.palette.secondary);
            rect.cut_top(note.y - rect.y, 6);
        }
        game_graph(ui, rect.cut_top(ui.compact ? 90 : 108, ui.compact ? 4 : 8), review);
        if (review.practising())
            draw_practice(ui, rect, review);
        else
            draw_body(ui, rect, session, navigator);
        if (leaves) navigator.open(Page::review);
    }

private:
    void draw_body(Ui& ui, Rect rect, Session& session, Navigator& navigator) {
        ReviewActivity& review = review_;
        const Rect buttons = rect.cut_bottom(40, 8);
        if (!ui.letters.is_on()) draw_note(ui, rect, review);
        if (review.state() == ReviewActivity::State::summary)
            ui.scrolling("summary", rect,
                         [&](Column& column) { summary_.draw(ui, column, review, session, navigator); });
        else
            draw_moves(ui, rect, session.content(), navigator);
        action_button(ui, step_buttons(ui, buttons, review), review, {Action::next_error, Look::filled});
    }

    void draw_moves(Ui& ui, Rect rect, const Content& content, Navigator& navigator) {
        ReviewActivity& review = review_;
        if (review.state() == ReviewActivity::State::drawing)
            draw_inks(ui, rect.cut_bottom(32, 6), review);
        else if (review.in_variation() || review.can(Action::promote))
            draw_variation_tools(ui, rect.cut_bottom(32, 6), review);
        if (ui.letters.is_on())
            return ui.scrolling("comment", rect, [&](Column& column) { draw_plain_move(ui, column, review); });
        const float least_list = (ui.compact ? 2 : 3) * move_row_height;
        const Rect body = rect.cut_top(std::min(std::max(body_height_, 240.F), rect.h - least_list - 4), 4);
        ui.scrolling("comment", body, [&](Column& column) {
            const float top = column.y;
            draw_move(ui, column, review, content, navigator);
            column.y -= 8;
            body_height_ = column.y - top + 1;
        });
        if (const auto move = moves_.draw(ui, rect, review.study(), review.grades(), review.study().in_view()))
            review.look_at(*move);
    }

    ReviewActivity review_;
    Stage stage_;
    MoveTree moves_;
    ReviewSummary summary_;
    float body_height_ = 0;
};

}  // namespace

void open_review(Navigator& navigator, SavedGame game, std::optional<int> ply) {
    navigator.request([game = std::move(game), ply](Pages& pages) {
        pages.open_on(Page::review, std::make_unique<ReviewScreen>(pages.session().services(), game, ply));
        pages.turn_to(Page::review);
    });
}

}  // namespace millwright::gui
