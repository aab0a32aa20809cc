// The games from which the judge's line has been seen to win.
#pragma once

#include <mutex>
#include <set>
#include <span>

#include "rules/game.hpp"

namespace millwright {

// A review asks about each position several times, and the lines of neighbouring moves soon run together, so most
// lines need not be played to their end. Safe to share among threads.
class WonLines {
public:
    // All that the rest of a line depends on, however the board is turned.
    using Key = std::vector<std::uint64_t>;
    static Key key_of(const Game& game);

    bool contains(const Key& key) const;
    void add(std::span<const Key> line);

private:
    mutable std::mutex mutex_;
    std::set<Key> keys_;
};

}  // namespace millwright
