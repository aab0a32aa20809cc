#include "gui/screens/parts/review_summary.hpp"

#include "activity/book_activity.hpp"
#include "activity/play_activity.hpp"
#include "gui/screens/parts/identity_cards.hpp"
#include "notation/notation.hpp"

namespace millwright::gui {
namespace {

std::string percent_text(Share accuracy) {
    return accuracy.percent() ? say("ui.percent", {{"percent", *accuracy.percent()}}) : "–";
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

// The learner's own side, else the winner's.
Side side_to_guess(const SavedGame& game) {
    return game.own_side().value_or(result_for(Side::black, game.result()) == Value::win ? Side::black : Side::white);
}

void draw_seat(Ui& ui, Column& column, ReviewActivity& review) {
    if (review.saved().level) return;
    if (const auto seat = seat_choice(ui, column.take(36, 10), review.saved().seat)) review.take_seat(*seat);
}

// When a side that was proven to be winning resigned, agreed to a draw or ran out of time.
std::string win_left_on_the_board(const ReviewActivity& review) {
    const Game& game = review.game();
    const auto& last = game.plies() > 0 ? review.reviews()[game.plies() - 1] : std::nullopt;
    if (game.outcome() || !last || !last->is_proven() || last->after() == Value::draw) return {};
    const Side winner = last->after() == Value::win ? opponent(game.position().to_move()) : game.position().to_move();
    const auto result = result_for(winner, review.saved().result());
    return result && result != Value::win ? say("review.was-winning", {{"side", name(winner)}}) : "";
}

// Without a word of notation.
void draw_plain_summary(Ui& ui, Column& column, ReviewActivity& review) {
    const auto ply = review.complete() ? review.summary().turning_point : std::nullopt;
    const std::string turn = !review.complete() ? say("review.grading")
                             : ply ? say("plain.turned", {{"side", name(review.game().positions()[*ply].to_move())},
                                                          {"number", move_number(review.game(), *ply)}})
                                   : "";
    feedback_card(ui, column, {Tone::plain, say("action.summary"), joined(std::array{ending_of(review), turn})});
    if (ply && button(ui, column.take(40, 8), "plain.see-it", Look::outlined, Icon::eye)) review.go_to_game(*ply);
}

}  // namespace

std::string ending_of(const ReviewActivity& review) {
    const auto& origin = review.saved().imported;
    if (origin && origin->error) return describe(*origin->error, review.game());
    return joined(std::array{review.saved().ending(), win_left_on_the_board(review)});
}

void ReviewSummary::draw_export(Ui& ui, Rect row, const ReviewActivity& review, Navigator& navigator) {
    const bool copied = copied_revision_ == review.study().revision();
    if (button(ui, row.column(0, 2, 10),
               {"review.copy", say(copied ? "ui.copied" : "review.copy"), Icon::none, Look::outlined,
                review.complete()})) {
        ImGui::SetClipboardText(review.annotated_pgn().c_str());
        copied_revision_ = review.study().revision();
        sanmill_revision_.reset();
    }
    if (button(ui, row.column(1, 2, 10),
               {"review.export", say("review.export"), Icon::none, Look::outlined, review.complete()}))
        ask_for_file(navigator,
                     {say("review.export-title"),
                      "game-" + review.saved().date().value_or(date_text(review.saved().started, "%Y-%m-%d")) + ".pgn",
                      [text = review.annotated_pgn()](const Path& file) { return write_file(file, text); }});
}

void ReviewSummary::draw(Ui& ui, Column& column, ReviewActivity& review, Session& session, Navigator& navigator) {
    const Content& content = session.content();
    const Summary& summary = review.summary();
    const SavedGame& game = review.saved();
    const bool asks_first = game.seat == Seat::unknown && game.imported;
    if (asks_first) draw_seat(ui, column, review);
    if (summary.by_the_judge && !ui.compact) {
        const Rect tallies = column.take(52, 8);
        for (const Side side : side_names.values()) draw_accuracy(ui, tallies.column(index(side), 2, 12), side, review);
    }
    if (ui.letters.is_on())
        draw_plain_summary(ui, column, review);
    else
        feedback_card(
            ui, column,
            {Tone::plain, say("action.summary"),
             joined(std::array{ending_of(review), review.complete() ? text_of(summary, review.game(), review.reviews())
                                                                    : say("review.grading")})});
    if (!ui.letters.is_on() && (review.can(Action::practise) || !review.complete()))
        action_button(ui, column.take(40, 8), review,
                      {Action::practise, Look::outlined, say("review.learn"), Icon::retry});
    if (review.complete() && summary.to_work_on)
        lesson_button(ui, column, content, navigator, training_for(*summary.to_work_on));
    if (game.level && game.outcome && button(ui, column.take(32, 8), "review.play-again", Look::outlined, Icon::play))
        play_game(navigator, rematch(session.services(), game, game.level));
    if (ui.letters.is_on()) return;  // the rest is about records
    if (const std::string opening = opening_text(content.book, review.game(), session.profile(), game.own_side());
        !opening.empty()) {
        ui.text(column, opening, type::secondary, ui.palette.text, 6);
        if (button(ui, column.take(32, 8), "book.study", Look::outlined, Icon::branches))
            open_book(navigator, side_to_guess(game), review.game());
    }
    const Rect row = column.take(40, 8);
    if (button(ui, row.column(0, game.imported ? 2 : 1, 10), "guess.title"))
        guess_moves(navigator, game, side_to_guess(game));
    if (game.imported && button(ui, row.column(1, 2, 10), "review.edit")) open_sheet(navigator, game);
    draw_export(ui, column.take(40, 4), review, navigator);
    const bool copied = sanmill_revision_ == review.study().revision();
    if (button(ui, column.take(32, 10),
               {"review.for-sanmill", say(copied ? "ui.copied" : "review.for-sanmill"), Icon::none, Look::bare})) {
        ImGui::SetClipboardText(to_text(game.record(), RecordForm::sanmill).c_str());
        sanmill_revision_ = review.study().revision();
        copied_revision_.reset();
    }
    if (!asks_first) draw_seat(ui, column, review);
    if (summary.by_the_judge) draw_phases(ui, column, summary);
}

}  // namespace millwright::gui
