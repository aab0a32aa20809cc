#include "people/foresight.hpp"

#include <map>

#include "search/tree.hpp"
#include "support/interface_thread.hpp"

namespace millwright {
namespace {

// No further ply is begun after so many nodes, which keeps a move within a few milliseconds.
constexpr std::uint64_t near_nodes = 6'000, far_nodes = 25'000;
constexpr int furthest_depth = 10;

struct Child {
    Position position;
    Score score = 0;
    Shortfall shortfall;
};

Position facing_the_standard_way(const Position& position) {
    const auto key_when = [&](Symmetry symmetry) { return transformed(position, symmetry).key(); };
    return transformed(position, std::ranges::min(all_symmetries, {}, key_when)).afresh();
}

// Scores them all, leaves the best first, and returns its score.
Score search_each(std::vector<Child*>& children, int depth, Tree& tree) {
    Score best = -won;
    for (Child* child : children) {
        const Score floor = best - largest_shortfall;
        child->score = -tree.search(child->position, -infinite, -floor, depth - 1, 1);
        best = std::max(best, child->score);
    }
    std::ranges::stable_sort(children, std::greater(), &Child::score);
    return best;
}

}  // namespace

Foresight foresee(const Position& position, bool looks_far) {
    note_slow_work("looking ahead as a person does");
    const Position root = facing_the_standard_way(position);
    std::map<std::uint64_t, Child> distinct;
    std::vector<Child*> order;
    for (const Move move : legal_moves(root)) {
        const Position next = after(root, move);
        if (const auto [entry, is_new] = distinct.try_emplace(canonical_key(next), next); is_new)
            order.push_back(&entry->second);
    }

    TranspositionTable table(Searcher::tiny_table);
    Tree tree(table, Game(root), [] { return false; });
    Foresight foresight;
    const int near_depth = std::ssize(Shortfall().near);
    for (int depth = 1; depth <= (looks_far ? furthest_depth : near_depth); ++depth) {
        const bool is_near = depth <= near_depth;
        if (tree.nodes() > (is_near ? near_nodes : far_nodes)) break;
        const Score best = search_each(order, depth, tree);
        if (is_near) foresight.best = best;
        for (Child* child : order) {
            child->shortfall.far = std::min(best - child->score, largest_shortfall);
            for (int ply = depth; ply <= near_depth; ++ply) child->shortfall.near[ply - 1] = child->shortfall.far;
        }
    }
    for (const Move move : legal_moves(position))
        foresight.shortfalls.push_back(distinct.at(canonical_key(after(position, move))).shortfall);
    return foresight;
}

}  // namespace millwright
