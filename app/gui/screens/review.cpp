#include "gui/screens/screen.hpp"
#include "gui/widgets/game_graph.hpp"
#include "gui/widgets/move_list.hpp"

namespace millwright::gui {
namespace {

void draw_tally(Ui& ui, Rect rect, Side side, const ReviewActivity& review) {
    int errors = 0, moves = 0;
    for (std::size_t ply = 0; ply < review.reviews().size(); ++ply) {
        if (review.saved().game.positions()[ply].to_move() != side) continue;
        ++moves;
        errors += is_error(review.reviews()[ply].grade);
    }
    ui.fill(rect, ui.palette.well, 12);
    rect = rect.inset(12, 8);
    draw_man(ui, rect.cut_left(26, 10).centre(), 12, side);
    ui.label(rect.cut_top(22), say("review.errors", {{"count", errors}}), type::subheading.bold(), ui.palette.text);
    ui.label(rect, say("review.in-moves", {{"side", name(side)}, {"count", moves}}), type::caption,
             ui.palette.secondary);
}

void draw_comment(Ui& ui, Column& column, const ReviewActivity& review) {
    const Palette& palette = ui.palette;
    const Game& game = review.saved().game;
    if (review.ply() == game.plies())
        return void(feedback_card(ui, column, {Tone::plain, say("play.over"), describe(*review.saved().outcome)}));
    card(ui, column, palette.well, [&](Column& inner) {
        const MoveReview* move = review.current();
        Rect head = inner.take(26, 6);
        if (move && grade_badge(ui, {head.x + 12, head.centre().y}, move->grade, 22)) head.cut_left(34);
        const bool white = game.positions()[review.ply()].to_move() == Side::white;
        ui.label(head,
                 std::to_string(move_number(game, review.ply())) + (white ? ". " : "… ") +
                     pretty(game.moves()[review.ply()]),
                 type::subheading, palette.text);
        if (!move) return ui.text(inner, say("review.working"), type::body, palette.secondary);
        certainty_chip(ui, {head.right(), head.centre().y}, move->proven);
        ui.text(inner, move->title, ui.compact ? type::body.bold() : Font{17, 24, Weight::bold},
                grade_colour(palette, move->grade), 4);
        ui.text(inner, move->comment, ui.compact ? type::secondary : type::body, palette.text);
    });
}

class ReviewScreen final : public Screen {
public:
    void draw(Ui& ui, Rect area, Desk& desk) override {
        ReviewActivity& review = *desk.review;
        const Game& game = review.saved().game;
        const StageLayout layout(ui, area);
        stage_.draw(ui, layout, review.board(), {players_of(review.saved()), review.ply() < game.plies()});

        Rect rect = panel(ui, layout.panel);
        const Rect head = rect.cut_top(28, ui.compact ? 2 : 10);
        ui.label(head, say("review.title"), ui.compact ? type::lesson.bold() : type::heading, ui.palette.text);
        const bool leaves = back_link(ui, Rect(head).cut_right(ui.width_of(say("library.title"), type::secondary) + 22),
                                      say("library.title"));
        if (!ui.compact) {
            const Rect tallies = rect.cut_top(56, 10);
            for (const Side side : side_names.values())
                draw_tally(ui, tallies.column(index(side), 2, 12), side, review);
        }
        game_graph(ui, rect.cut_top(ui.compact ? 96 : 116, 10), review);

        Rect buttons = rect.cut_bottom(40, 12);
        const Rect body = rect.cut_top(std::min(std::max(body_height_, 200.F), rect.h - 3 * move_row_height - 4), 4);
        ui.scrolling("comment", body, [&](Column& column) {
            const float top = column.y;
            draw_comment(ui, column, review);
            body_height_ = column.y - top + 1;
        });
        if (const auto ply = moves_.draw(ui, rect, game, {review.ply(), review.reviews(), true})) review.go_to(*ply);
        for (const Action action : {Action::first, Action::previous, Action::next, Action::last})
            action_button(
                ui, buttons.cut_left(ui.compact ? 42 : 48, ui.compact ? 6 : 8), review,
                {action, Look::outlined, "", action == Action::next ? std::optional(Icon::right) : std::nullopt});
        action_button(ui, buttons, review, {Action::next_error, Look::filled});
        if (leaves) desk.open(Page::review);
    }

private:
    Stage stage_;
    MoveList moves_;
    float body_height_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_review_screen() { return std::make_unique<ReviewScreen>(); }

}  // namespace millwright::gui
