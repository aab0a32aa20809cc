// The true value of any position, from whichever parts of the tables are there.
#pragma once

#include <memory>
#include <optional>

#include "rules/moves.hpp"
#include "rules/value.hpp"
#include "solver/parts.hpp"

namespace millwright {
namespace solver {
class BlockCache;
}

// For the mover.
struct MoveValue {
    Move move;
    Value value;
};
using MoveValues = std::vector<MoveValue>;

Value best_value(const MoveValues& values);
// The moves that have the best value.
Moves keeping_moves(const MoveValues& values);

// Values ignore both draw rules, which the Judge adds. Every answer is empty when a part that it needs is missing or
// damaged. Safe to share among threads.
class Tables {
public:
    explicit Tables(solver::TableSet set, std::size_t cache_megabytes = 96);
    ~Tables();
    // Knows nothing.
    static const Tables& none();

    std::optional<Value> value(const Position& position) const;
    std::optional<MoveValues> move_values(const Position& position) const;
    // The winner's moves until either side captures or the loser is blocked. Empty in a draw and while placing.
    std::optional<int> distance(const Position& position) const;
    // No less than that, and far quicker to learn. The position must have a distance, and this value.
    std::optional<int> distance_at_most(const Position& position, Value value) const;
    // Of all the wins with so many men against so many.
    std::optional<int> longest_distance(int winner_men, int loser_men) const;
    // The quickest wins, or the longest defences, whatever came before. None where there is no distance, or it is below
    // two.
    Moves moves_on_course(const Position& position) const;

    const solver::TableSet& set() const;
    // These two wait for no file, once the tables have been opened.
    bool complete() const;
    std::optional<std::string> damage() const;
    // For when parts have been added, rebuilt or deleted.
    void reopen();

private:
    std::unique_ptr<solver::BlockCache> cache_;
};

}  // namespace millwright
