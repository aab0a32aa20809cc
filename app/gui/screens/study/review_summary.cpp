#include "gui/screens/study/review_summary.hpp"

#include "gui/board/diagram.hpp"
#include "gui/layout/scroll.hpp"
#include "gui/screens/course/lesson_links.hpp"
#include "gui/screens/library/identity_cards.hpp"
#include "gui/widgets/browser_parts.hpp"
#include "gui/widgets/cards.hpp"
#include "notation/notation.hpp"
#include "openings/opening_text.hpp"

namespace millwright::gui {
namespace {

std::string percent_text(Share accuracy) {
    return accuracy.percent() ? say("ui.percent", {{"percent", *accuracy.percent()}}) : "–";
}

Item accuracy_tile(Side side, Share accuracy) {
    const Item words =
        stack({row({text(percent_text(accuracy), style::section.bold()), text(say("review.accuracy"), style::caption)},
                   Gap::tight),
               text(say("review.choices", {{"kept", accuracy.kept}, {"turns", accuracy.turns}}), style::caption)},
              Gap::none);
    return padded(row({man(side, 12), words.exactly(0).filling()}), {12, 4},
                  [](Ui& ui, Rect rect) { ui.fill(rect, ui.palette.well, 12); });
}

Item accuracy_by_phase(const Summary& summary, Rules rules) {
    const auto line = [](const Item& title, std::array<std::string, 2> figures, Style look) {
        return row({title.exactly(0).filling(2), text(figures[0], look.right()).exactly(0).filling(),
                    text(figures[1], look.right()).exactly(0).filling()});
    };
    Items lines{
        line(text(say("review.by-phase"), style::caption), {name(Side::white), name(Side::black)}, style::caption)};
    for (std::size_t i = 0; const Phase phase : phase_names.values()) {
        if (phase == Phase::flying && !rules.has_flying()) continue;
        lines.push_back(line(text(say_of({"phase", phase_names}, phase), style::detail),
                             {percent_text(summary.sound[0].by_phase[i]), percent_text(summary.sound[1].by_phase[i])},
                             style::detail));
        ++i;
    }
    return stack(std::move(lines), Gap::tight);
}

// The learner's own side, else the winner's.
Side side_to_guess(const SavedGame& game) {
    return game.own_side().value_or(result_for(Side::black, game.result()) == Value::win ? Side::black : Side::white);
}

// When a side that was proven to be winning resigned, agreed to a draw or ran out of time.
std::string win_left_on_the_board(const ReviewActivity& review) {
    const Game& game = review.game();
    const auto& last = game.plies() > 0 ? review.reviews()[game.plies() - 1] : std::nullopt;
    if (game.outcome() || !last || !last->is_proven() || last->after() == Value::draw) return {};
    const Side winner = last->after() == Value::win ? opponent(game.position().to_move()) : game.position().to_move();
    const auto result = result_for(winner, review.saved().result());
    return result && result != Value::win ? say("review.was-winning", {{"side", winner}}) : "";
}

Item full_summary(ReviewActivity& review) {
    const std::string words =
        review.complete() ? text_of(review.summary(), review.game(), review.reviews()) : say("review.grading");
    return stack({feedback_card({Tone::plain, say("action.summary"), joined(std::array{ending_of(review), words})}),
                  review.can(Action::practise) || !review.complete()
                      ? button(review, {Action::practise, Look::outlined, say("review.learn"), Icon::retry})
                      : Item()});
}

}  // namespace

std::string ending_of(const ReviewActivity& review) {
    const auto& origin = review.saved().imported;
    if (origin && origin->error) return describe(*origin->error, review.game());
    return joined(std::array{review.saved().ending(), win_left_on_the_board(review)});
}

Item ReviewSummary::copy_button(Key key, RecordForm form) {
    const std::pair now(form, review_.study().revision());
    const bool is_pgn = form == RecordForm::pgn;
    return button({std::string(key.name()), say(copied_ == now ? "ui.copied"_key : key), Icon::none, Look::bare,
                   !is_pgn || review_.complete()},
                  [this, now, is_pgn] {
                      ImGui::SetClipboardText(
                          (is_pgn ? review_.annotated_pgn() : to_text(review_.saved().record(), now.first)).c_str());
                      copied_ = now;
                  });
}

void ReviewSummary::refresh() {
    Session& session = navigator_.session();
    if (const OpeningName* named = opening_of(session.content().book, review_.game()))
        results_.follow(session.services(), named->position, GamesOf::learner(review_.saved().own_side()));
}

Item ReviewSummary::opening() {
    const std::string words = opening_text(navigator_.session().content().book, review_.game());
    if (words.empty()) return {};
    const SavedGame& game = review_.saved();
    const std::string rival = game.imported && game.own_side()
                                  ? game.imported->tags.value(game.own_side() == Side::white ? "Black" : "White")
                                  : "";
    return stack(
        {text(joined(std::array{words, results_.results_text()}), style::detail),
         shared_row(
             {button(
                  "book.study", [this] { open_book(navigator_, side_to_guess(review_.saved()), review_.game()); },
                  Look::outlined, Icon::branches),
              rival.empty() ? Item() : button("rival.prepare", [this, rival] { prepare_for(navigator_, rival); })})});
}

Item ReviewSummary::for_the_record() {
    const SavedGame& game = review_.saved();
    const auto ask_to_export = [this, &game] {
        ask_for_file(
            navigator_,
            {say("review.export-title"),
             say("review.file-name", {{"date", game.date().value_or(date_text(game.started, "%Y-%m-%d"))}}) + ".pgn",
             [pgn = review_.annotated_pgn()](const Path& file) { return write_file(file, pgn); }});
    };
    const Item exports = card(
        {copy_button("review.copy", RecordForm::pgn),
         button("review.export", ask_to_export, Look::bare, Icon::none, review_.complete()),
         copy_button("review.for-sanmill", RecordForm::sanmill),
         link_button(
             navigator_, LinkKind::game,
             [&game] { return to_text(Record{.tree = GameTree(game.tree.played())}, RecordForm::pgn); }, Look::bare)});
    return stack(
        {shared_row({button("guess.title", [this, &game] { guess_moves(navigator_, game, side_to_guess(game)); }),
                     game.imported ? button("review.edit", [this, &game] { open_sheet(navigator_, game); }) : Item(),
                     button(
                         "review.exports", [this] { shows_exports_ = !shows_exports_; }, Look::outlined,
                         shows_exports_ ? Icon::up : Icon::down)}),
         shows_exports_ ? in_view_for("exports", exports, "exports") : Item()});
}

Items ReviewSummary::show() {
    const Summary& summary = review_.summary();
    const SavedGame& game = review_.saved();
    const bool asks_first = game.seat == Seat::unknown && game.imported;
    const Item seat = game.against ? Item() : seat_choice(game.seat, [this](Seat taken) { review_.take_seat(taken); });
    const Lesson* lesson = review_.complete() && summary.to_work_on
                               ? navigator_.session().content().lesson_for(training_for(*summary.to_work_on))
                               : nullptr;
    return {stack({asks_first ? seat : Item(),
                   summary.by_the_judge ? grid({accuracy_tile(Side::white, summary.sound[0].overall),
                                                accuracy_tile(Side::black, summary.sound[1].overall)},
                                               150, 2)
                                        : Item(),
                   full_summary(review_), lesson_button(navigator_, lesson), opening(), for_the_record(),
                   asks_first ? Item() : seat,
                   summary.by_the_judge ? accuracy_by_phase(summary, review_.game().start().rules()) : Item()})};
}

}  // namespace millwright::gui
