#include "gui/widgets/move_list.hpp"

#include "gui/widgets/cards.hpp"

namespace millwright::gui {
namespace {

void draw_move_cell(Ui& ui, Rect cell, const MoveColumns& moves, int ply) {
    const MoveColumns::Cell shown = moves.cell(ply);
    const bool is_current = ply == moves.current;
    if (shown.is_a_slip) ui.fill(cell, ui.palette.wrong_tint, 6);
    if (moves.choose && touch_row(ui, "move." + std::to_string(ply), cell, is_current, Reach::pointer_only).clicked)
        ui.after_drawing([choose = moves.choose, ply] { choose(ply); });
    if (shown.is_a_slip) draw_icon(ui, Icon::cross, cell.cut_right(28).centre(), 15, ui.palette.wrong);
    if (shown.forks) ui.disc({cell.right() - 14, cell.centre().y}, 3, ui.palette.link);
    ui.label(cell.inset(8, 0), shown.words, is_current || shown.is_a_slip ? type::secondary.bold() : type::secondary,
             ui.palette.*shown.ink);
}

void draw_move_row(Ui& ui, Rect rect, const MoveColumns& moves, int number) {
    const int offset = index(moves.first);
    if (number % 2 == 0) ui.fill(rect, ui.palette.well.faded(0.75F), 6);
    ui.label(rect.cut_left(30, ui.metrics.is_small ? 8 : 16), std::to_string(number + moves.first_number),
             type::caption, ui.palette.secondary, Align::right);
    for (int ply = std::max(0, 2 * number - offset); ply < std::min(moves.count, 2 * number + 2 - offset); ++ply)
        draw_move_cell(ui, rect.column((ply + offset) % 2, 2, 4), moves, ply);
}

}  // namespace

Ink ink_of(Grade grade) {
    return grade == Grade::blunder ? &Palette::blunder : is_error(grade) ? &Palette::wrong : &Palette::accent;
}

bool draw_grade_badge(Ui& ui, Vec centre, Grade grade, float size) {
    const Palette& palette = ui.palette;
    size = std::max(size, 1.45F * ui.least_text);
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
    ui.label(box.inset(-4), say_of({"grade-sign", grade_names, is_notable}, grade), {size * 0.66F, size, Weight::bold},
             colour, Align::centre);
    return true;
}

Item grade_badge(Grade grade) {
    if (!is_notable(grade)) return {};
    return picture({26, 24}, [grade](Ui& ui, Rect rect) { draw_grade_badge(ui, rect.centre(), grade, 22); });
}

Item move_columns(MoveColumns moves) {
    if (moves.count == 0) return {};
    return measured([shared = std::make_shared<const MoveColumns>(std::move(moves))](const Ui& measures, float) {
        const int offset = index(shared->first),
                  focus = shared->choose ? std::clamp(shared->current, 0, shared->count - 1) : shared->count - 1;
        const float height = shared->choose ? measures.metrics.row : Metrics().row;
        const auto make_row = [shared, height](int number) {
            return picture({0, height},
                           [shared, number](Ui& ui, Rect rect) { draw_move_row(ui, rect, *shared, number); });
        };
        return long_list((shared->count + offset + 1) / 2, make_row, (focus + offset) / 2);
    });
}

Item move_list(const Game& game, MoveListOptions options) {
    const auto cell = [&game, prompt = options.prompt, cursor = options.cursor](int ply) -> MoveColumns::Cell {
        if (ply == game.plies()) return {prompt, &Palette::accent};
        return {pretty(game.moves()[ply]), cursor && ply >= cursor->plies_in_common() ? &Palette::link : &Palette::text,
                cursor && cursor->tree().forks_at(cursor->node_at(ply))};
    };
    return move_columns({game.plies() + !options.prompt.empty(), game.start().to_move(), options.first_number,
                         options.current, cell, std::move(options.choose)});
}

Item branch_row(const Cursor& cursor, int ply, const std::function<void(NodeId)>& go_to) {
    const GameTree& tree = cursor.tree();
    if (tree.size() <= cursor.line().plies() + 1) return {};
    const auto way = [&](const std::string& name, const std::string& words, NodeId node) {
        return button(Button{name, words}, [go_to, node] { go_to(node); });
    };
    if (cursor.alternatives(ply).empty())
        return cursor.on_main_line()
                   ? text(say("branch.key"), style::caption)
                   : row({way("branch.main", say("branch.main"), tree.next(cursor.node_at(cursor.plies_in_common())))});

    // Those after the line's own move come first, so that pressing the first again and again reaches them all.
    constexpr std::size_t most_shown = 3;
    std::vector<NodeId> order = tree.children(cursor.node_at(ply));
    std::ranges::rotate(order, std::ranges::find(order, cursor.node_at(ply + 1)));
    Items items{text(say("branch.instead"), style::caption)};
    for (std::size_t i = 1; i < std::min(order.size(), most_shown + 1); ++i) {
        const std::string move = pretty(tree.move(order[i]));
        const bool is_main = ply == cursor.plies_in_common() && order[i] == tree.next(cursor.node_at(ply));
        items.push_back(
            way("branch." + std::to_string(i), is_main ? say("branch.to-main", {{"move", move}}) : move, order[i]));
    }
    return row(std::move(items));
}

}  // namespace millwright::gui
