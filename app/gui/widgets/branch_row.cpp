#include "gui/widgets/branch_row.hpp"

#include "gui/widgets/cards.hpp"
#include "gui/widgets/controls.hpp"
#include "notation/notation.hpp"

namespace millwright::gui {

bool has_branches(const Cursor& cursor) { return cursor.tree().size() > cursor.line().plies() + 1; }

std::optional<NodeId> branch_row(Ui& ui, Rect rect, const Cursor& cursor, int ply) {
    const GameTree& tree = cursor.tree();
    const auto pressed = [&](const std::string& name, const std::string& label) {
        const float width = std::min(rect.w, std::max(44.F, ui.width_of(label, type::body.medium()) + 20));
        return button(ui, rect.cut_left(width, 6), Button{name, label});
    };
    const std::vector<NodeId> others = cursor.alternatives(ply);
    if (others.empty() && cursor.on_main_line()) {
        ui.label(rect, say("branch.key"), type::caption, ui.palette.secondary);
        return std::nullopt;
    }
    if (others.empty()) {
        if (!pressed("branch.main", say("branch.main"))) return std::nullopt;
        return tree.next(cursor.node_at(cursor.plies_in_common()));
    }

    rect.cut_left(ui.label(rect, say("branch.instead"), type::caption, ui.palette.secondary), 8);
    // Those after the line's own move come first, so that pressing the first again and again reaches them all.
    std::vector<NodeId> order = tree.children(cursor.node_at(ply));
    std::ranges::rotate(order, std::ranges::find(order, cursor.node_at(ply + 1)));
    std::optional<NodeId> chosen;
    for (std::size_t i = 1; i < order.size() && rect.w > 40; ++i) {
        const std::string move = pretty(tree.move(order[i]));
        const bool is_main = ply == cursor.plies_in_common() && order[i] == tree.next(cursor.node_at(ply));
        if (pressed("branch." + std::to_string(i), is_main ? say("branch.to-main", {{"move", move}}) : move))
            chosen = order[i];
    }
    return chosen;
}

}  // namespace millwright::gui
