// A game with its variations and notes. A Game is one path through it.
#pragma once

#include <map>
#include <set>

#include "rules/game.hpp"
#include "rules/symmetry.hpp"

namespace millwright {

// A position in a tree, and the move that led to it. It keeps its meaning as the tree grows.
enum class NodeId : std::int32_t { none = -1, root };

// An arrow that a person drew, or a ring where both points are one.
struct Drawing {
    enum class Ink { blue, red, green, yellow };

    Point from, to;
    Ink ink = Ink::blue;

    auto operator<=>(const Drawing&) const = default;
};

// What a person wrote about a move; at the root, about the game.
struct Note {
    std::string sign;                 // "?", "!?"
    std::string comment;              // after the move
    std::string lead;                 // before the first move of a variation
    std::vector<std::string> asides;  // what stood in brackets but cannot be played
    std::set<Drawing> drawings;       // on the board after the move
    bool ends_game = false;           // the game as played ended here, and the main line is analysis
    std::set<int> glyphs;             // PGN's numbered signs beside that one, such as 14 for "White is better"
    std::map<std::string, std::string> commands;  // by name, those of other programs: [%clk 0:04:51]

    bool operator==(const Note&) const = default;
};

// The first move from each position continues its line. The others are variations.
class GameTree {
public:
    GameTree() : GameTree(Game()) {}
    explicit GameTree(const Game& main_line);

    const Position& start() const { return position(NodeId::root); }
    const Position& position(NodeId node) const { return at(node).position; }
    Move move(NodeId node) const { return at(node).move; }
    NodeId parent(NodeId node) const { return at(node).parent; }
    // None at the end of a line.
    NodeId next(NodeId node) const { return at(node).first_child; }
    std::vector<NodeId> children(NodeId node) const;
    bool forks_at(NodeId node) const { return at(node).first_child != at(node).last_child; }
    // The root included.
    int size() const { return static_cast<int>(nodes_.size()); }

    // From the root through the node, and on to the end of its line.
    std::vector<NodeId> path_through(NodeId node = NodeId::root) const;
    Game game_along(const std::vector<NodeId>& path) const;
    Game main_line() const { return game_along(path_through()); }
    // The game as it was played: the main line, unless analysis has been promoted over it or added to its end.
    std::vector<NodeId> played_path() const;
    Game played() const { return game_along(played_path()); }
    // Every node: the main line first, then each variation as a whole. Equal trees list theirs alike.
    std::vector<NodeId> in_order() const;

    const Note& note(NodeId node) const;
    void set_note(NodeId node, Note note);

    // After the moves that are there, even if it is one of them: records do repeat a move to begin a variation.
    NodeId add(NodeId parent, Move legal);
    // The line through the node becomes the main line.
    void promote(NodeId node);
    // It becomes the first move from its position.
    void put_first(NodeId node);
    // With all that follows it. Only the ids below its own keep their meaning.
    void remove(NodeId node);
    // Takes in the variations and notes that this tree lacks. Both must have the same start.
    void merge(const GameTree& other);
    void transform(Symmetry symmetry);

    bool operator==(const GameTree& other) const;

private:
    struct Node {
        Position position;
        Move move;
        NodeId parent = NodeId::none, first_child = NodeId::none, last_child = NodeId::none, sibling = NodeId::none;
    };

    const Node& at(NodeId node) const { return nodes_[static_cast<std::size_t>(node)]; }
    Node& at(NodeId node) { return nodes_[static_cast<std::size_t>(node)]; }
    void adopt(NodeId parent, NodeId child);
    void fold_lead(NodeId node);

    std::vector<Node> nodes_;
    std::map<NodeId, Note> notes_;
};

}  // namespace millwright
