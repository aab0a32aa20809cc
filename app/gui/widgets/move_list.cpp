#include "gui/widgets/move_list.hpp"

#include "gui/widgets/cards.hpp"
#include "gui/widgets/controls.hpp"

namespace millwright::gui {

Colour grade_colour(const Palette& palette, Grade grade) {
    return grade == Grade::blunder ? palette.blunder : is_error(grade) ? palette.wrong : palette.accent;
}

bool grade_badge(Ui& ui, Vec centre, Grade grade, float size) {
    const Palette& palette = ui.palette;
    const Rect box = Rect::around(centre, size * 1.1F, size);
    const float reach = size * 0.62F;
    Colour colour = palette.card;
    switch (grade) {
    case Grade::blunder: ui.fill(box, palette.blunder, 4); break;
    case Grade::missed_win:
        ui.polygon(std::array{centre + Vec{0, -reach}, centre + Vec{reach, 0}, centre + Vec{0, reach},
                              centre + Vec{-reach, 0}},
                   palette.gold);
        colour = ink::notice;
        break;
    case Grade::mistake:
    case Grade::inaccuracy: ui.outline(box, colour = palette.wrong, size / 2, 1.3F); break;
    case Grade::only_move: ui.disc(centre, size / 2, palette.accent); break;
    default: return false;
    }
    ui.label(box.inset(-4), say_of("grade-sign", grade_names[grade]), {size * 0.66F, size, Weight::bold}, colour,
             Align::centre);
    return true;
}

std::optional<int> MoveList::draw(Ui& ui, Rect rect, const Game& game, const Options& options) {
    const int offset = index(game.start().to_move());
    const int cells = game.plies() + !options.prompt.empty();
    const int focus = std::min(options.clickable ? options.current : cells, cells - 1);
    // A scrolling region learns its new length a frame late.
    if (focus != revealed_ || rect.h != height_) frames_to_reveal_ = 2;
    revealed_ = focus;
    height_ = rect.h;

    const Cursor* cursor = options.cursor;
    std::optional<int> clicked;
    ui.scrolling("moves", rect, [&](Column& column) {
        for (int number = 0; 2 * number < cells + offset; ++number) {
            Rect row = column.take(move_row_height);
            if (frames_to_reveal_ > 0 && number == (focus + offset) / 2) ui.reveal(row);
            if (!ui.in_view(row)) continue;
            if (number % 2 == 0) ui.fill(row, ui.palette.well.faded(0.75F), 6);
            ui.label(row.cut_left(30, 16), std::to_string(number + options.first_number), type::caption,
                     ui.palette.secondary, Align::right);
            for (int ply = std::max(0, 2 * number - offset); ply < std::min(cells, 2 * number + 2 - offset); ++ply) {
                const Rect cell = row.column((ply + offset) % 2, 2, 4);
                const bool current = ply == options.current;
                const bool aside = cursor && ply >= cursor->plies_in_common();
                if (options.clickable &&
                    list_row(ui, "move." + std::to_string(ply), cell, current, Reach::pointer_only).clicked)
                    clicked = ply;
                if (ply == game.plies())
                    ui.label(cell.inset(8, 0), options.prompt, type::secondary.medium(), ui.palette.accent);
                else
                    ui.label(cell.inset(8, 0), pretty(game.moves()[ply]),
                             current ? type::secondary.bold() : type::secondary,
                             aside ? ui.palette.link : ui.palette.text);
                if (cursor && cursor->tree().forks_at(cursor->node_at(ply)))
                    ui.disc({cell.right() - 36, cell.centre().y}, 3, ui.palette.link);
                if (ply < std::ssize(options.reviews) && options.reviews[ply])
                    grade_badge(ui, {cell.right() - 16, cell.centre().y}, options.reviews[ply]->grade());
            }
        }
    });
    frames_to_reveal_ = std::max(0, frames_to_reveal_ - 1);
    return clicked;
}

}  // namespace millwright::gui
