#include "rules/study.hpp"

namespace millwright {
namespace {

constexpr std::size_t most_study_undos = 200;

void set_game_end(GameTree& tree, NodeId node, bool ends) {
    Note note = tree.note(node);
    note.ends_game = ends;
    tree.set_note(node, std::move(note));
}

}  // namespace

int Study::plies_as_played() const {
    const std::vector<NodeId> played = tree().played_path();
    const int most = std::min(cursor_.line().plies(), static_cast<int>(played.size()) - 1);
    int plies = 0;
    while (plies < most && played[plies + 1] == cursor_.node_at(plies + 1)) ++plies;
    return plies;
}

void Study::look_at(NodeId move) {
    cursor_.go_to(move);
    cursor_.go_to(cursor_.ply() - 1);
}

void Study::look_at_game(int ply) {
    cursor_.go_to(tree().played_path().back());
    cursor_.go_to(std::min(ply, cursor_.ply()));
}

void Study::remember() {
    if (earlier_.size() == most_study_undos) earlier_.erase(earlier_.begin());
    earlier_.push_back(cursor_);
    being_written_ = NodeId::none;
    ++revision_;
}

void Study::reshape(const std::function<NodeId(GameTree&)>& change) {
    remember();
    GameTree changed = tree();
    set_game_end(changed, changed.played_path().back(), true);
    const NodeId shown = change(changed);
    set_game_end(changed, changed.path_through().back(), false);
    cursor_ = Cursor(std::move(changed));
    cursor_.go_to(shown);
}

void Study::play(Move legal) {
    const NodeId here = cursor_.node_at(cursor_.ply());
    const auto is_that_move = [&](NodeId child) { return tree().move(child) == legal; };
    if (std::ranges::any_of(tree().children(here), is_that_move)) return cursor_.play(legal);
    reshape([&](GameTree& changed) { return changed.add(here, legal); });
}

void Study::write(NodeId node, std::string comment) {
    Note note = tree().note(node);
    note.comment = std::move(comment);
    note.lead.clear();
    if (note == tree().note(node)) return;
    if (node != being_written_) remember();
    being_written_ = node;
    ++revision_;
    cursor_.set_note(node, std::move(note));
}

void Study::draw(Drawing drawing) {
    remember();
    const NodeId node = cursor_.node_at(cursor_.ply());
    Note note = tree().note(node);
    const bool was_there = note.drawings.contains(drawing);
    std::erase_if(note.drawings, [&](Drawing each) { return each.from == drawing.from && each.to == drawing.to; });
    if (!was_there) note.drawings.insert(drawing);
    cursor_.set_note(node, std::move(note));
}

NodeId Study::first_of_variation() const {
    for (NodeId node = in_view(); node != NodeId::root; node = tree().parent(node))
        if (tree().next(tree().parent(node)) != node) return node;
    return NodeId::none;
}

NodeId Study::first_removable() const {
    const int played = plies_as_played();
    int ply = std::min(cursor_.ply() + 1, cursor_.line().plies());
    if (ply <= played) return NodeId::none;
    while (ply > played + 1 && tree().next(cursor_.node_at(ply - 1)) == cursor_.node_at(ply)) --ply;
    return cursor_.node_at(ply);
}

void Study::promote() {
    const NodeId first = first_of_variation(), move = in_view();
    const int ply = cursor_.ply();
    reshape([&](GameTree& changed) {
        changed.put_first(first);
        return move;
    });
    cursor_.go_to(ply);
}

void Study::remove() {
    const NodeId first = first_removable();
    reshape([&](GameTree& changed) {
        const NodeId parent = changed.parent(first);
        changed.remove(first);
        return parent;
    });
}

void Study::undo() {
    cursor_ = std::move(earlier_.back());
    earlier_.pop_back();
    being_written_ = NodeId::none;
    ++revision_;
}

void Study::replace(GameTree tree) {
    const int ply = std::min(cursor_.ply(), plies_as_played());
    cursor_ = Cursor(std::move(tree));
    look_at_game(ply);
    earlier_.clear();
    being_written_ = NodeId::none;
    ++revision_;
}

}  // namespace millwright
