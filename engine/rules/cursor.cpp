#include "rules/cursor.hpp"

namespace millwright {

Cursor::Cursor(GameTree tree) : tree_(std::move(tree)) { go_to(NodeId::root); }

Cursor::Cursor(const Game& game, int ply) : Cursor(GameTree(game)) { go_to(ply); }

std::vector<NodeId> Cursor::alternatives(int ply) const {
    if (ply < 0 || ply >= line_.plies()) return {};
    std::vector<NodeId> others = tree_.children(path_[ply]);
    std::erase(others, path_[ply + 1]);
    return others;
}

void Cursor::go_to(NodeId node) {
    if (!std::ranges::contains(path_, node)) {
        path_ = tree_.path_through(node);
        line_ = tree_.game_along(path_);
        plies_in_common_ = 0;
        while (plies_in_common_ < line_.plies() && tree_.next(path_[plies_in_common_]) == path_[plies_in_common_ + 1])
            ++plies_in_common_;
    }
    ply_ = static_cast<int>(std::ranges::find(path_, node) - path_.begin());
}

void Cursor::play(Move legal) {
    if (ply_ < line_.plies() && line_.moves()[ply_] == legal) return go_to(ply_ + 1);
    for (const NodeId other : alternatives(ply_))
        if (tree_.move(other) == legal) return go_to(other);
    go_to(tree_.add(path_[ply_], legal));
}

void Cursor::transform(Symmetry symmetry) {
    tree_.transform(symmetry);
    line_ = tree_.game_along(path_);
}

}  // namespace millwright
