#include "rules/game_tree.hpp"

#include <cassert>
#include <utility>

namespace millwright {
namespace {

void add_unless_said(std::string& text, const std::string& more) {
    if (more.contains(text))
        text = more;
    else if (!text.contains(more))
        text += " " + more;
}

Note merged(Note note, const Note& other) {
    if (note.sign.empty()) note.sign = other.sign;
    add_unless_said(note.comment, other.comment);
    add_unless_said(note.lead, other.lead);
    note.drawings.insert(other.drawings.begin(), other.drawings.end());
    note.ends_game = note.ends_game || other.ends_game;
    note.glyphs.insert_range(other.glyphs);
    note.commands.insert_range(other.commands);
    if (note.asides == other.asides) return note;
    std::vector<std::string> known = note.asides;
    std::ranges::sort(known);
    for (const std::string& aside : other.asides)
        if (!std::ranges::binary_search(known, aside)) note.asides.push_back(aside);
    return note;
}

}  // namespace

GameTree::GameTree(const Game& main_line) {
    nodes_.reserve(main_line.positions().size());
    nodes_.push_back({main_line.start()});
    for (NodeId last = NodeId::root; const Move each : main_line.moves()) last = add(last, each);
}

std::vector<NodeId> GameTree::children(NodeId node) const {
    std::vector<NodeId> all;
    for (NodeId child = next(node); child != NodeId::none; child = at(child).sibling) all.push_back(child);
    return all;
}

std::vector<NodeId> GameTree::path_through(NodeId node) const {
    std::vector<NodeId> path;
    for (NodeId earlier = node; earlier != NodeId::none; earlier = parent(earlier)) path.push_back(earlier);
    std::ranges::reverse(path);
    for (NodeId later = next(node); later != NodeId::none; later = next(later)) path.push_back(later);
    return path;
}

std::vector<NodeId> GameTree::played_path() const {
    const auto end = std::ranges::find_if(notes_, [](const auto& each) { return each.second.ends_game; });
    if (end == notes_.end()) return path_through();
    std::vector<NodeId> path = path_through(end->first);
    path.erase(std::ranges::find(path, end->first) + 1, path.end());
    return path;
}

Game GameTree::game_along(const std::vector<NodeId>& path) const {
    Game game(start());
    for (const NodeId node : std::span(path).subspan(1)) game.play(move(node));
    return game;
}

std::vector<NodeId> GameTree::in_order() const {
    std::vector<NodeId> order = path_through();
    for (std::size_t i = 0; i < order.size(); ++i) {
        if (!forks_at(order[i])) continue;
        for (NodeId first = at(next(order[i])).sibling; first != NodeId::none; first = at(first).sibling)
            for (NodeId node = first; node != NodeId::none; node = next(node)) order.push_back(node);
    }
    return order;
}

const Note& GameTree::note(NodeId node) const {
    static const Note blank;
    const auto found = notes_.find(node);
    return found == notes_.end() ? blank : found->second;
}

void GameTree::set_note(NodeId node, Note note) {
    if (note == Note())
        notes_.erase(node);
    else
        notes_[node] = std::move(note);
}

void GameTree::adopt(NodeId parent, NodeId child) {
    Node& elder = at(parent);
    if (elder.first_child == NodeId::none)
        elder.first_child = child;
    else
        at(elder.last_child).sibling = child;
    elder.last_child = child;
    at(child).sibling = NodeId::none;
}

NodeId GameTree::add(NodeId parent, Move legal) {
    assert(is_legal(position(parent), legal));
    const auto node = static_cast<NodeId>(nodes_.size());
    nodes_.push_back({after(position(parent), legal), legal, parent});
    adopt(parent, node);
    return node;
}

// Only a variation has room for words before its first move.
void GameTree::fold_lead(NodeId node) {
    if (node == NodeId::none || note(node).lead.empty()) return;
    Note& own = notes_.at(node);
    own.comment = joined(std::array{std::exchange(own.lead, {}), own.comment});
}

void GameTree::put_first(NodeId node) {
    std::vector<NodeId> order = children(parent(node));
    std::erase(order, node);
    at(parent(node)).first_child = NodeId::none;
    adopt(parent(node), node);
    for (const NodeId child : order) adopt(parent(node), child);
    fold_lead(node);
}

void GameTree::promote(NodeId node) {
    for (; node != NodeId::root; node = parent(node)) put_first(node);
}

void GameTree::remove(NodeId node) {
    assert(node != NodeId::root);
    GameTree rest{Game(start())};
    // A parent is older than its children, so one pass in the order of the ids finds all that stay.
    std::vector new_ids(nodes_.size(), NodeId::none);
    const auto renamed = [&](NodeId old) -> NodeId& { return new_ids[static_cast<std::size_t>(old)]; };
    renamed(NodeId::root) = NodeId::root;
    for (int number = 1; number < size(); ++number) {
        const NodeId old{number};
        if (old == node || renamed(parent(old)) == NodeId::none) continue;
        renamed(old) = NodeId{rest.size()};
        rest.nodes_.push_back({position(old), move(old), renamed(parent(old))});
    }
    for (int number = 0; number < size(); ++number) {
        const NodeId old{number};
        if (renamed(old) == NodeId::none) continue;
        rest.set_note(renamed(old), note(old));
        for (const NodeId child : children(old))
            if (child != node) rest.adopt(renamed(old), renamed(child));
    }
    rest.fold_lead(rest.next(parent(node)));
    *this = std::move(rest);
}

void GameTree::merge(const GameTree& other) {
    assert(start() == other.start());
    std::vector<std::pair<NodeId, NodeId>> twins{{NodeId::root, NodeId::root}};
    while (!twins.empty()) {
        const auto [own, theirs] = twins.back();
        twins.pop_back();
        set_note(own, merged(note(own), other.note(theirs)));
        // A move that stands twice is matched in order. Equal keys keep theirs in a multimap.
        std::multimap<Move, NodeId> unmatched;
        for (const NodeId child : children(own)) unmatched.emplace(move(child), child);
        for (const NodeId child : other.children(theirs)) {
            const auto match = unmatched.lower_bound(other.move(child));
            const bool known = match != unmatched.end() && match->first == other.move(child);
            twins.emplace_back(known ? unmatched.extract(match).mapped() : add(own, other.move(child)), child);
        }
    }
}

void GameTree::transform(Symmetry symmetry) {
    for (Node& node : nodes_) {
        node.position = transformed(node.position, symmetry);
        node.move = transformed(node.move, symmetry);
    }
    for (auto& [node, note] : notes_)
        for (const Drawing& drawing : std::exchange(note.drawings, {})) {
            const Move turned = transformed(Move{drawing.from, drawing.to}, symmetry);
            note.drawings.insert({turned.from, turned.to, drawing.ink});
        }
}

bool GameTree::operator==(const GameTree& other) const {
    return std::ranges::equal(in_order(), other.in_order(), [&](NodeId own, NodeId theirs) {
        return position(own) == other.position(theirs) && move(own) == other.move(theirs) &&
               children(own).size() == other.children(theirs).size() && note(own) == other.note(theirs);
    });
}

}  // namespace millwright
