#include "activity/review_activity.hpp"
#include "gui/screens/parts/common.hpp"
#include "gui/widgets/branch_row.hpp"
#include "gui/widgets/game_graph.hpp"
#include "gui/widgets/move_list.hpp"
#include "gui/widgets/verdict.hpp"
#include "notation/notation.hpp"

namespace millwright::gui {
namespace {

std::string percent_text(Share accuracy) {
    return accuracy.percent() ? say("ui.percent", {{"percent", *accuracy.percent()}}) : "–";
}

// A record that stops at a fault says so, as the game went on.
std::string ending_of(const ReviewActivity& review) {
    const auto& origin = review.saved().imported;
    return origin && origin->error ? describe(*origin->error, review.game()) : review.saved().ending();
}

std::string estimate_note(const TableKeeper& keeper) {
    if (keeper.state() == TableKeeper::State::building)
        return say("review.exact-soon", {{"count", keeper.minutes_left()}});
    return say(keeper.state() == TableKeeper::State::off ? "review.exact-off" : "review.exact-on-request");
}

void draw_accuracy(Ui& ui, Rect rect, Side side, const ReviewActivity& review) {
    const Share accuracy = review.summary().sound[index(side)].overall;
    ui.fill(rect, ui.palette.well, 12);
    rect = rect.inset(12, 6);
    draw_man(ui, rect.cut_left(24, 10).centre(), 12, side);
    Rect top = rect.cut_top(22);
    top.cut_left(ui.label(top, percent_text(accuracy), type::lesson.bold(), ui.palette.text), 6);
    ui.label(top, say("review.accuracy"), type::caption, ui.palette.secondary);
    ui.label(rect, say("review.choices", {{"kept", accuracy.kept}, {"turns", accuracy.turns}}), type::caption,
             ui.palette.secondary);
}

void draw_phases(Ui& ui, Column& column, const Summary& summary) {
    const Rect head = column.take(20);
    ui.label(head, say("review.by-phase"), type::caption, ui.palette.secondary);
    for (const Side side : side_names.values()) {
        const Rect row = column.take(22);
        ui.label(row, name(side) + " " + percent_text(summary.sound[index(side)].overall), type::secondary.medium(),
                 ui.palette.text);
        for (int i = 0; const Phase phase : phase_names.values()) {
            const Share accuracy = summary.sound[index(side)].by_phase[i++];
            if (side == Side::white)
                ui.label(head.column(i, 4, 0), say_of("phase", phase_names[phase]), type::caption, ui.palette.secondary,
                         Align::right);
            ui.label(row.column(i, 4, 0), percent_text(accuracy), type::secondary, ui.palette.text, Align::right);
        }
    }
    column.y += 10;
}

void draw_export(Ui& ui, Rect row, const ReviewActivity& review, Navigator& navigator, bool& copied) {
    if (button(ui, row.column(0, 2, 10),
               {"review.copy", say(copied ? "ui.copied" : "review.copy"), Icon::none, Look::outlined,
                review.complete()})) {
        ImGui::SetClipboardText(review.annotated_pgn().c_str());
        copied = true;
    }
    if (button(ui, row.column(1, 2, 10),
               {"review.export", say("review.export"), Icon::none, Look::outlined, review.complete()}))
        ask_for_file(navigator,
                     {say("review.export-title"),
                      "game-" + review.saved().date().value_or(date_text(review.saved().started, "%Y-%m-%d")) + ".pgn",
                      [text = review.annotated_pgn()](const Path& file) { return write_file(file, text); }});
}

void draw_move(Ui& ui, Column& column, ReviewActivity& review, const Content& content, Navigator& navigator) {
    const Game& game = review.cursor().line();
    card(ui, column, ui.palette.well, [&](Column& inner) {
        if (review.cursor().ply() == game.plies() && !review.cursor().on_main_line()) {
            ui.text(inner, say("review.line-end"), type::subheading, ui.palette.text, 8);
        } else if (review.cursor().ply() == game.plies()) {
            ui.text(inner, say("review.end"), type::subheading, ui.palette.text, 4);
            ui.text(inner, ending_of(review), type::body, ui.palette.text, 8);
        } else {
            move_verdict(ui, inner, numbered_move(game, review.cursor().ply()), review.current());
            ui.text(inner, aftermath_of(game, review.line_reviews(), review.cursor().ply()), type::secondary,
                    ui.palette.text, 6);
        }
        if (const std::string remark = review.remark(); !remark.empty())
            ui.text(inner, say("review.remark", {{"text", remark}}), type::secondary, ui.palette.secondary, 8);
        const Rect row = inner.take(36);
        const int count = 1 + review.can(Action::practise) + review.variation().has_value();
        if (review.can(Action::practise))
            action_button(ui, row.column(0, count, 6), review, {Action::practise, Look::outlined, say("review.try")});
        line_button(ui, row.column(count - 2, count, 6), navigator, review);
        if (button(ui, row.column(count - 1, count, 6), "review.explore")) open_explorer(navigator, review.cursor());
        takeaway(ui, inner, content, navigator, review.current());
    });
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

class ReviewScreen final : public Screen {
public:
    ReviewScreen(const Services& services, SavedGame game) : review_(services, std::move(game)) {}

    Activity* activity() override { return &review_; }

    void draw(Ui& ui, Rect area, Session& session, Navigator& navigator) override {
        ReviewActivity& review = review_;
        const Game& game = review.cursor().line();
        const StageLayout layout(ui, area);
        stage_.draw(ui, layout, review.board(), {review.saved().players(), review.cursor().ply() < game.plies()})
            .send_to(review);

        Rect rect = panel(ui, layout.panel);
        Rect head = rect.cut_top(28, ui.compact ? 2 : 10);
        const bool leaves = back_link(ui, head.cut_right(ui.width_of(say("library.title"), type::secondary) + 22, 10),
                                      say("library.title"));
        if (review.can(Action::summary)) action_button(ui, head.cut_right(84), review, {Action::summary, Look::bare});
        ui.label(head, say("review.title"), ui.compact ? type::lesson.bold() : type::heading, ui.palette.text);
        if (!review.summary().proven && !session.keeper().complete()) {
            Column note(rect);
            ui.text(note, estimate_note(session.keeper()), type::caption, ui.palette.secondary);
            rect.cut_top(note.y - rect.y, 6);
        } else if (!ui.compact) {
            const Rect tallies = rect.cut_top(52, 8);
            for (const Side side : side_names.values())
                draw_accuracy(ui, tallies.column(index(side), 2, 12), side, review);
        }
        game_graph(ui, rect.cut_top(ui.compact ? 96 : 108, 8), review);
        if (review.practising())
            draw_practice(ui, rect, review);
        else
            draw_body(ui, rect, session, navigator);
        if (leaves) navigator.open(Page::review);
    }

private:
    void draw_body(Ui& ui, Rect rect, Session& session, Navigator& navigator) {
        ReviewActivity& review = review_;
        const Rect buttons = rect.cut_bottom(40, 12);
        if (review.state() == ReviewActivity::State::summary) {
            ui.scrolling("summary", rect, [&](Column& column) { draw_summary(ui, column, session, navigator); });
        } else {
            copied_ = false;
            const Cursor& cursor = review.cursor();
            if (has_branches(cursor))
                if (const auto node = branch_row(ui, rect.cut_bottom(branch_row_height, 6), cursor, cursor.ply()))
                    review.look_at(*node);
            const Rect body =
                rect.cut_top(std::min(std::max(body_height_, 240.F), rect.h - 2 * move_row_height - 4), 4);
            ui.scrolling("comment", body, [&](Column& column) {
                const float top = column.y;
                draw_move(ui, column, review, session.content(), navigator);
                column.y -= 8;
                body_height_ = column.y - top + 1;
            });
            if (const auto ply = moves_.draw(
                    ui, rect, cursor.line(),
                    {.current = cursor.ply(), .reviews = review.line_reviews(), .clickable = true, .cursor = &cursor}))
                review.go_to(*ply);
        }
        action_button(ui, step_buttons(ui, buttons, review), review, {Action::next_error, Look::filled});
    }

    void draw_summary(Ui& ui, Column& column, Session& session, Navigator& navigator) {
        ReviewActivity& review = review_;
        const Summary& summary = review.summary();
        feedback_card(
            ui, column,
            {Tone::plain, say("action.summary"),
             joined(std::array{ending_of(review), review.complete() ? text_of(summary, review.game(), review.reviews())
                                                                    : say("review.grading")})});
        if (summary.proven) draw_phases(ui, column, summary);
        action_button(ui, column.take(40, 8), review,
                      {Action::practise, Look::outlined, say("review.learn"), Icon::retry});
        if (review.complete() && summary.to_work_on)
            lesson_button(ui, column, session.content(), navigator, training_for(*summary.to_work_on));
        draw_export(ui, column.take(40), review, navigator, copied_);
    }

    ReviewActivity review_;
    Stage stage_;
    MoveList moves_;
    float body_height_ = 0;
    bool copied_ = false;
};

}  // namespace

void open_review(Navigator& navigator, SavedGame game) {
    navigator.request([game = std::move(game)](Pages& pages) {
        pages.open_on(Page::review, std::make_unique<ReviewScreen>(pages.session().services(), game));
        pages.turn_to(Page::review);
    });
}

}  // namespace millwright::gui
