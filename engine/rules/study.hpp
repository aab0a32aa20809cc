#pragma once

#include <functional>

#include "rules/cursor.hpp"

namespace millwright {

// A game's tree while a person works on it. Every change can be undone, and none alters the game as it was played.
class Study {
public:
    explicit Study(GameTree tree) : cursor_(std::move(tree)) { look_at_game(0); }

    const Cursor& cursor() const { return cursor_; }
    const GameTree& tree() const { return cursor_.tree(); }
    // Changes with the tree.
    int revision() const { return revision_; }
    // The move about to be made on the board, or at the end of a line its last one.
    NodeId in_view() const { return cursor_.node_at(std::min(cursor_.ply() + 1, cursor_.line().plies())); }
    // How many moves of the line in view were made in the game.
    int plies_as_played() const;

    void go_to(int ply) { cursor_.go_to(ply); }
    // To the board before that move.
    void look_at(NodeId move);
    void look_at_game(int ply);

    void play(Move legal);
    // Writing on in one note is one step to undo.
    void write(NodeId node, std::string comment);
    // On the board in view. Drawing it again rubs it out.
    void draw(Drawing drawing);

    // The variation in view takes the place of the line that it branches from.
    bool can_promote() const { return first_of_variation() != NodeId::none; }
    void promote();
    // The variation in view goes, from where it branches off.
    bool can_remove() const { return first_removable() != NodeId::none; }
    void remove();
    bool can_undo() const { return !earlier_.empty(); }
    void undo();
    // For a tree that was changed elsewhere. What was done before cannot be undone after it.
    void replace(GameTree tree);

private:
    NodeId first_of_variation() const;
    NodeId first_removable() const;
    void remember();
    // `change` returns the node whose board is then shown.
    void reshape(const std::function<NodeId(GameTree&)>& change);

    Cursor cursor_;
    std::vector<Cursor> earlier_;
    NodeId being_written_ = NodeId::none;
    int revision_ = 0;
};

}  // namespace millwright
