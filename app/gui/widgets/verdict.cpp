#include "gui/widgets/verdict.hpp"

#include "gui/widgets/cards.hpp"
#include "gui/widgets/move_list.hpp"

namespace millwright::gui {
namespace {

void draw_held(Ui& ui, Rect row, const MoveReview& review) {
    row.cut_left(ui.label(row, held_text(review), type::secondary.medium(), ui.palette.text), 12);
    const float pitch = std::min(15.F, row.w / review.choices);
    for (int i = 0; i < review.choices && pitch >= 6; ++i) {
        const Vec centre{row.right() - (review.choices - i - 0.5F) * pitch, row.centre().y};
        if (i < review.held)
            ui.disc(centre, pitch * 0.36F, ui.palette.accent);
        else
            draw_icon(ui, Icon::cross, centre, pitch * 0.8F, ui.palette.faint);
    }
}

// The value is proven though the grade is not, so it has a row and a badge of its own.
void draw_standing_value(Ui& ui, Rect row, const MoveReview& review) {
    row.w -= certainty_chip(ui, {row.right(), row.centre().y}, Badge(review.values));
    ui.label(row, standing_text(review), type::secondary.medium(), ui.palette.text);
}

}  // namespace

void move_verdict(Ui& ui, Column& column, const std::string& heading, const MoveReview* review) {
    const Palette& palette = ui.palette;
    Rect head = column.take(26, 6);
    if (review && grade_badge(ui, {head.x + 12, head.centre().y}, review->grade(), 22)) head.cut_left(34);
    if (review) head.w -= certainty_chip(ui, {head.right(), head.centre().y}, review->badge()) + 4;
    ui.label(head, heading, type::subheading, palette.text);
    if (review) {
        ui.text(column, title_of(*review), ui.compact ? type::body.bold() : Font{17, 24, Weight::bold},
                grade_colour(palette, review->grade()), 4);
    }
    const bool explained = review && review->explained;
    ui.text(column, explained ? comment_on(*review) : say("review.working"), ui.compact ? type::secondary : type::body,
            explained ? palette.text : palette.secondary, 6);
    if (explained && !aside_on(*review).empty()) ui.text(column, aside_on(*review), type::secondary, palette.text, 6);
    if (review && !standing_text(*review).empty()) draw_standing_value(ui, column.take(24, 4), *review);
    if (review && !held_text(*review).empty()) draw_held(ui, column.take(22, 6), *review);
}

}  // namespace millwright::gui
