#pragma once

#include "rules/game_tree.hpp"

namespace millwright {

// A tree, the line through it that is in view, and a place on that line.
class Cursor {
public:
    explicit Cursor(GameTree tree = {});
    Cursor(const Game& game, int ply);

    const GameTree& tree() const { return tree_; }
    // To its end, past the place.
    const Game& line() const { return line_; }
    // How many of the line's moves have been made.
    int ply() const { return ply_; }
    const Position& position() const { return line_.positions()[ply_]; }
    Game so_far() const { return line_.up_to(ply_); }
    NodeId node_at(int ply) const { return path_[ply]; }
    // How many of the line's moves it shares with the main line.
    int plies_in_common() const { return plies_in_common_; }
    bool on_main_line() const { return plies_in_common_ == line_.plies(); }
    // The moves that the tree has beside the line's own at that ply.
    std::vector<NodeId> alternatives(int ply) const;

    void go_to(int ply) { ply_ = std::clamp(ply, 0, line_.plies()); }
    // Its line comes into view.
    void go_to(NodeId node);
    // A move that the tree lacks becomes a variation. Nothing is ever replaced.
    void play(Move legal);
    void set_note(NodeId node, Note note) { tree_.set_note(node, std::move(note)); }
    void transform(Symmetry symmetry);

private:
    GameTree tree_;
    std::vector<NodeId> path_;
    Game line_;
    int ply_ = 0, plies_in_common_ = 0;
};

}  // namespace millwright
