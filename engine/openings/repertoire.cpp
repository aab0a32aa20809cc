#include "openings/repertoire.hpp"

#include <xxhash.h>
#include <format>
#include <set>

#include "notation/record.hpp"

namespace millwright {
namespace {

constexpr std::string_view own_line_prefix = "own-";

// Its argument holds a value for the parent, and its result is the node's. A parent is older than its children.
template <class T>
std::vector<T> for_each_node(const GameTree& tree, T at_the_root, const auto& next) {
    std::vector<T> values{at_the_root};
    for (int number = 1; number < tree.size(); ++number)
        values.push_back(next(values[static_cast<std::size_t>(tree.parent(NodeId{number}))], NodeId{number}));
    return values;
}

Game game_to(const GameTree& tree, NodeId node) {
    std::vector<NodeId> path = tree.path_through(node);
    path.erase(std::ranges::find(path, node) + 1, path.end());
    return tree.game_along(path);
}

Result<void> within_limits(const GameTree& tree) {
    const auto depths = for_each_node(tree, 0, [](int depth, NodeId) { return depth + 1; });
    if (std::ranges::max(depths) > longest_repertoire_line)
        return fail("repertoire.too-long", {{"most", longest_repertoire_line / 2}});
    if (tree.size() > most_repertoire_moves + 1) return fail("repertoire.too-many", {{"most", most_repertoire_moves}});
    std::size_t side_notes = 0;
    for (int number = 0; number < tree.size(); ++number) {
        const Note& note = tree.note(NodeId{number});
        side_notes += note.asides.size() + note.commands.size() + note.glyphs.size() + note.drawings.size();
    }
    if (side_notes > most_side_notes / 2 || to_pgn({.tree = tree}).size() > largest_record / 2)
        return fail("repertoire.too-wordy");
    return {};
}

using GamesHere = std::vector<const PlayedOpening*>;

// The games that go on alike from the board, in the order of their first.
std::vector<GamesHere> by_next_move(const GamesHere& games, int ply) {
    std::vector<GamesHere> groups;
    const auto next_of = [ply](const PlayedOpening* each) { return canonical_key(each->game.positions()[ply + 1]); };
    for (const PlayedOpening* each : games) {
        if (ply >= each->game.plies()) continue;
        auto group = std::ranges::find(groups, next_of(each), [&](const GamesHere& some) { return next_of(some[0]); });
        if (group == groups.end()) group = groups.emplace(group);
        group->push_back(each);
    }
    std::ranges::stable_sort(groups, std::greater(), &GamesHere::size);
    return groups;
}

// As most of the games play it on this very board.
Move usual_image(const GamesHere& games, int ply, const Position& position) {
    std::map<Move, int> counts;
    Move usual = move_of(games[0]->game, ply, position);
    for (const PlayedOpening* each : games)
        if (const Move move = move_of(each->game, ply, position); ++counts[move] > counts[usual]) usual = move;
    return usual;
}

void add_usual_moves(const GamesHere& games, Side side, int ply, NodeId node, GameTree& tree) {
    const Position position = tree.position(node);
    std::vector<GamesHere> groups = by_next_move(games, ply);
    if (position.to_move() == side) groups.resize(std::min<std::size_t>(groups.size(), 1));
    if (position.to_move() != side && games.size() < 2 && ply > 0) return;
    for (const GamesHere& group : groups)
        add_usual_moves(group, side, ply + 1, tree.add(node, usual_image(group, ply, position)), tree);
}

}  // namespace

Repertoire::Repertoire(Side side, GameTree tree) : side_(side), tree_(std::move(tree)) { index_positions(); }

void Repertoire::index_positions() {
    nodes_at_.clear();
    for (const NodeId node : tree_.in_order()) nodes_at_[canonical_key(tree_.position(node))].push_back(node);
}

Moves Repertoire::moves_at(const Position& position) const {
    const auto found = nodes_at_.find(canonical_key(position));
    if (found == nodes_at_.end()) return {};
    std::vector<NodeId> nodes = found->second;
    std::erase_if(nodes, [&](NodeId node) { return tree_.position(node).to_move() != position.to_move(); });
    std::ranges::stable_partition(nodes, [&](NodeId node) { return tree_.position(node).key() == position.key(); });
    Moves moves;
    for (const NodeId node : nodes)
        for (const NodeId child : tree_.children(node)) {
            const Move move = transformed(tree_.move(child), symmetry_between(tree_.position(node), position));
            if (std::ranges::none_of(moves, [&](Move known) { return are_alike(position, known, move); }))
                moves.push_back(move);
        }
    return moves;
}

bool Repertoire::has(const Game& line) const {
    for (int ply = 0; ply < line.plies(); ++ply) {
        const Position& position = line.positions()[ply];
        const auto is_played = [&](Move move) { return are_alike(position, move, line.moves()[ply]); };
        if (std::ranges::none_of(moves_at(position), is_played)) return false;
    }
    return line.start() == Position();
}

std::string Repertoire::comment_on(const Position& position) const {
    // A comment may name points, so it belongs to its own board only.
    if (const auto found = nodes_at_.find(canonical_key(position)); found != nodes_at_.end())
        for (const NodeId node : found->second)
            if (is_repetition_of(tree_.position(node), position) && !tree_.note(node).comment.empty())
                return tree_.note(node).comment;
    return {};
}

std::vector<OpeningLine> Repertoire::lines() const {
    // Mirror images share a course, and so an id and their drills.
    const auto courses = for_each_node(tree_, std::uint64_t{0}, [&](std::uint64_t course, NodeId node) {
        const std::uint64_t key = canonical_key(tree_.position(node));
        return XXH3_64bits_withSeed(&key, sizeof key, course);
    });
    const auto course_of = [&](NodeId node) { return courses[static_cast<std::size_t>(node)]; };
    std::vector<NodeId> ends = tree_.in_order();
    std::erase_if(ends, [&](NodeId node) { return node == NodeId::root || tree_.position(node).to_move() == side_; });
    std::set<std::uint64_t> covered;
    for (const NodeId node : ends)
        if (const NodeId before = tree_.parent(tree_.parent(node)); before != NodeId::none)
            covered.insert(course_of(before));
    std::vector<OpeningLine> all;
    for (const NodeId node : ends)
        if (covered.insert(course_of(node)).second)
            all.push_back({.id = std::format("{}{:016x}", own_line_prefix, course_of(node)),
                           .side = side_,
                           .game = game_to(tree_, node)});
    return all;
}

Result<void> Repertoire::add(const GameTree& lines) {
    if (lines.start() != Position()) return fail("repertoire.set-up");
    GameTree grown = tree_;
    grown.merge(lines);
    return within_limits(grown).transform([&] {
        tree_ = std::move(grown);
        index_positions();
    });
}

void Repertoire::remove(const Position& position, Move move) {
    const std::uint64_t from = canonical_key(position), to = canonical_key(after(position, move));
    // From the youngest, as a removal renumbers all younger nodes.
    for (int number = tree_.size() - 1; number > 0; --number) {
        const Position& before = tree_.position(tree_.parent(NodeId{number}));
        if (before.to_move() == position.to_move() && canonical_key(before) == from &&
            canonical_key(tree_.position(NodeId{number})) == to)
            tree_.remove(NodeId{number});
    }
    index_positions();
}

bool is_own_line(std::string_view id) { return id.starts_with(own_line_prefix); }

GameTree usual_moves(std::span<const PlayedOpening> games, Side side) {
    GamesHere all;
    for (const PlayedOpening& each : games)
        if (each.side == side) all.push_back(&each);
    GameTree tree;
    add_usual_moves(all, side, 0, NodeId::root, tree);
    return tree;
}

}  // namespace millwright
