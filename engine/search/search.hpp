#pragma once

#include <functional>
#include <optional>
#include <stop_token>

#include "rules/game.hpp"
#include "search/transposition.hpp"
#include "support/time.hpp"

namespace millwright {

inline constexpr int max_depth = 64;

struct SearchResult {
    Moves line;  // empty only when the game is lost already
    Score score = 0;
    int depth = 0;
    std::uint64_t nodes = 0;
    Milliseconds time{};

    Move best() const { return line.empty() ? Move() : line.front(); }
};

// The search ends at whichever limit comes first, but always finishes depth 1.
struct Limits {
    int depth = max_depth;
    std::optional<Milliseconds> time;
    std::optional<std::uint64_t> nodes;  // unlike time, gives the same answer on every run
    Moves only;                          // the root moves to consider; all if empty
    Score variety = 0;                   // each root move gets a bonus below this, drawn from the seed
    std::uint64_t seed = 0;
    int threads = 1;  // with more than one, answers vary from run to run
    std::stop_token stop;
    std::function<void(const SearchResult&)> on_depth;
};

// How time to think is measured: by the clock, or so that it repeats exactly, by counting nodes on one thread.
struct Pace {
    std::optional<std::uint64_t> nodes_per_second;

    void allow(Limits& limits, Milliseconds time) const {
        if (!nodes_per_second) {
            limits.time = time;
            return;
        }
        limits.nodes = *nodes_per_second * time.count() / 1000;
        limits.threads = 1;
    }
};

// Iterative-deepening alpha-beta, selective beyond five plies. It follows mill-closing moves past its horizon and knows
// both draw rules.
class Searcher {
public:
    static constexpr int tiny_table = 13, small_table = 16, large_table = 20;  // log2 of the entries

    explicit Searcher(int table_bits = large_table) : table_(table_bits) {}

    SearchResult search(const Game& game, const Limits& limits);
    void forget() { table_.clear(); }

private:
    TranspositionTable table_;
    std::optional<std::vector<std::uint64_t>> past_;  // the positions that the last search could repeat
};

}  // namespace millwright
