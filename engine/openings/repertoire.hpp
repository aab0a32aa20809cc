// The moves that a learner has chosen to play with one colour, and the replies that they expect.
#pragma once

#include <unordered_map>

#include "content/book.hpp"
#include "openings/played_game.hpp"
#include "rules/game_tree.hpp"

namespace millwright {

// Within these, a repertoire is always a record that can be read again.
inline constexpr int most_repertoire_moves = 10'000, longest_repertoire_line = 100;

// Each line stays as it was entered, but a position is known however it is turned, mirrored or reached.
class Repertoire {
public:
    // The tree starts from the empty board.
    explicit Repertoire(Side side, GameTree tree = {});

    Side side() const { return side_; }
    const GameTree& tree() const { return tree_; }
    bool empty() const { return tree_.size() == 1; }
    // As they are played on this board, and without mirror images.
    Moves moves_at(const Position& position) const;
    // Every move of it.
    bool has(const Game& line) const;
    // What was written about the position, in any line.
    std::string comment_on(const Position& position) const;
    // Each ends with a move of the learner's, and none is the start of another. They have no `turns`.
    std::vector<OpeningLine> lines() const;

    // Past a limit these fail, and change nothing.
    Result<void> add(const Game& line) { return add(GameTree(line)); }
    Result<void> add(const GameTree& lines);
    // With all that follows it, in every line.
    void remove(const Position& position, Move move);

private:
    void index_positions();

    Side side_;
    GameTree tree_;
    std::unordered_map<std::uint64_t, std::vector<NodeId>> nodes_at_;
};

bool is_own_line(std::string_view id);

// The moves that the player made most often, as far as two games went alike, and their answers to all replies there.
// The latest game comes first, and settles ties.
GameTree usual_moves(std::span<const PlayedOpening> games, Side side);

}  // namespace millwright
