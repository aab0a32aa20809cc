// Alpha-beta below the root, for one thread.
#pragma once

#include "search/ordering.hpp"
#include "search/search.hpp"
#include "support/hot.hpp"

namespace millwright {

inline constexpr Score infinite = won + 1000;

class Tree {
public:
    // `should_stop` is asked about once in a thousand nodes.
    Tree(TranspositionTable& table, const Game& game, std::function<bool()> should_stop);

    // Meaningless once stopped() is true.
    Score search(const Position& position, Score alpha, Score beta, int depth, int ply);
    // How much shallower a late move is tried first.
    static int reduction(int depth, int ply, int tried);

    bool stopped() const { return stopped_; }
    std::uint64_t nodes() const { return nodes_; }

private:
    struct Node;

    Score visit(const Position& position, Score alpha, Score beta, int depth, int ply);
    Score follow_mills(const Position& position, const TermSets& sets, Score standing, Score alpha, Score beta,
                       int ply);
    Score expand(const Position& position, const TermSets& sets, Score alpha, Score beta, int depth, int ply);
    Score last_ply(const Position& position, const TermSets& sets, Score alpha, Score beta, int ply);
    bool try_move(Node& node, Move move, bool forcing);
    void queue_moves(MoveQueue& queue, const Node& node, const TermSets& sets, Move skip) const;
    bool is_draw(const Position& position, int ply);

    TranspositionTable& table_;
    std::function<bool()> should_stop_;
    std::vector<std::uint64_t> keys_;  // of the game so far, then of the line being searched
    int root_index_;
    MoveHistory history_;
    std::array<Move, max_plies> killers_{};
    std::uint64_t nodes_ = 0, next_check_ = 0;
    bool stopped_ = false;
};

// Drops moves that only mirror an earlier one, in a position that is symmetric itself.
bool is_first_of_its_kind(const Position& position, Move move);

}  // namespace millwright
