#include "gui/widgets/move_tree.hpp"

#include "gui/layout/scroll.hpp"
#include "gui/widgets/cards.hpp"
#include "gui/widgets/move_list.hpp"
#include "notation/comments.hpp"
#include "notation/notation.hpp"

namespace millwright::gui {
namespace {

constexpr float tree_number_width = 46, tree_indent = 14;
constexpr float tree_sign_room = 14;  // kept whether or not a grade comes, so that nothing jumps when it does

bool has_words(const Note& note) { return !note.comment.empty() || !note.lead.empty() || !note.asides.empty(); }

std::vector<NodeId> rivals_of(const GameTree& tree, NodeId node) {
    std::vector<NodeId> others = tree.children(tree.parent(node));
    std::erase(others, node);
    return others;
}

}  // namespace

float MoveTree::flow(const Ui& ui, const GameTree& tree, NodeId first, int turn, Rect line) {
    float x = line.x;
    bool needs_number = true;
    for (NodeId node = first; node != NodeId::none; node = tree.next(node), ++turn) {
        std::string text = to_text(tree.move(node));
        if (std::exchange(needs_number, false) || turn % 2 == 0)
            text.insert(0, std::to_string(turn / 2 + 1) + (turn % 2 == 0 ? ". " : "… "));
        const float words = ui.width_of(text, type::secondary.bold()) + (has_words(tree.note(node)) ? 14 : 0);
        const float width = std::max(line.h, words + 6 + tree_sign_room);
        if (x > line.x && x + width > line.right()) {
            x = line.x;
            line.y += line.h;
        }
        cells_.push_back({node, {std::exchange(x, x + width), line.y, width, line.h}, std::move(text)});
        if (node == first || !tree.forks_at(tree.parent(node))) continue;
        const float indent = line.w > 160 ? tree_indent : 0;
        line.y += line.h;
        for (const NodeId other : rivals_of(tree, node))
            line.y = flow(ui, tree, other, turn, {line.x + indent, line.y, line.w - indent, line.h});
        x = line.x;
        needs_number = true;
    }
    return line.y + (x > line.x ? line.h : 0);
}

void MoveTree::lay_out(const Ui& ui, const GameTree& tree, float width) {
    cells_.clear();
    height_ = 0;
    bool row_is_open = false;
    int turn = index(tree.start().to_move());
    for (NodeId node = tree.next(NodeId::root); node != NodeId::none; node = tree.next(node), ++turn) {
        const Rect row{tree_number_width, height_, width - tree_number_width, ui.metrics.row};
        cells_.push_back(
            {node, row.column(turn % 2, 2, 4), pretty(tree.move(node)), row_is_open ? 0 : turn / 2 + 1, true});
        row_is_open = turn % 2 == 0 && !tree.forks_at(tree.parent(node)) && tree.next(node) != NodeId::none;
        if (!row_is_open) height_ += ui.metrics.row;
        for (const NodeId other : rivals_of(tree, node))
            height_ =
                flow(ui, tree, other, turn,
                     {tree_indent, height_, width - tree_indent, ui.metrics.is_for_fingers ? ui.metrics.row : 24});
    }
    const std::vector<NodeId> path = tree.played_path();
    const std::set<NodeId> played(path.begin(), path.end());
    for (Cell& cell : cells_) cell.was_played = played.contains(cell.node);
}

void MoveTree::draw_cell(Ui& ui, Rect rect, const Cell& cell, const Note& note, std::optional<Grade> grade,
                         bool is_current) {
    const Palette& palette = ui.palette;
    Rect room = rect.inset(cell.in_main_line ? 8 : 3, 0);
    room.cut_left(ui.label(room, cell.text, is_current ? type::secondary.bold() : type::secondary,
                           cell.was_played ? palette.text : palette.link),
                  1);
    if (grade && cell.in_main_line) draw_grade_badge(ui, {rect.right() - 16, rect.centre().y}, *grade);
    if (grade && !cell.in_main_line && is_notable(*grade))
        room.cut_left(ui.label({room.x, room.y, 20, room.h}, say_of({"grade-sign", grade_names, is_notable}, *grade),
                               type::secondary.bold(), palette.*ink_of(*grade)));
    if (has_words(note)) draw_icon(ui, Icon::note, room.cut_left(18).centre(), 12, palette.secondary);
    room.cut_right(24);  // the grade's
    if (const std::string time = time_of(note);
        cell.in_main_line && !time.empty() && ui.width_of(time, type::caption) + 4 <= room.w)
        ui.label(room, time, type::caption, palette.secondary, Align::right);
}

void MoveTree::draw(Ui& ui, Rect all, const Study& study, const std::map<NodeId, Grade>& grades,
                    const Choose& choose) const {
    const NodeId current = study.in_view();
    for (const Cell& cell : cells_) {
        const Rect place = cell.rect.moved(all.x, all.y);
        // In a game without variations, this is its ply.
        const std::string number = std::to_string(static_cast<int>(cell.node) - 1);
        if (cell.node == current) reveal_when_changed(ui, "move", number, place.inset(0, -place.h / 2));
        if (!ui.in_view(place)) continue;
        if (cell.number > 0) {
            ui.fill({all.x, place.y + 1, all.w, place.h - 2}, ui.palette.well.faded(0.75F), 6);
            ui.label({all.x, place.y, 30, place.h}, std::to_string(cell.number), type::caption, ui.palette.secondary,
                     Align::right);
        }
        if (touch_row(ui, "move." + number, place, cell.node == current, Reach::pointer_only).clicked)
            ui.after_drawing([choose, node = cell.node] { choose(node); });
        const auto grade = grades.find(cell.node);
        draw_cell(ui, place, cell, study.tree().note(cell.node),
                  grade == grades.end() ? std::nullopt : std::optional(grade->second), cell.node == current);
    }
}

Item MoveTree::show(const Study& study, const std::map<NodeId, Grade>& grades, Choose choose) {
    return measured([this, &study, &grades, choose = std::move(choose)](const Ui& measures, float width) {
        if (const std::tuple now{study.revision(), width, measures.scale, measures.metrics.row};
            std::exchange(laid_out_for_, now) != now)
            lay_out(measures, study.tree(), width);
        return picture({0, height_},
                       [this, &study, &grades, choose](Ui& ui, Rect all) { draw(ui, all, study, grades, choose); });
    });
}

}  // namespace millwright::gui
