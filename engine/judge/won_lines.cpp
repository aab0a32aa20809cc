#include "judge/won_lines.hpp"

namespace millwright {
namespace {

// Enough for a long game, and a few megabytes.
constexpr std::size_t most_keys = 20'000;

}  // namespace

WonLines::Key WonLines::key_of(const Game& game) {
    const Symmetry facing = standard_facing(game, game.plies());
    Key key{static_cast<std::uint64_t>(game.position().quiet_plies())};
    for (const Position& each : game.recent()) {
        // A position with men in hand cannot come again.
        if (each.placements_left() == 0 || each == game.position()) key.push_back(transformed(each, facing).key());
    }
    return key;
}

bool WonLines::contains(const Key& key) const {
    const std::scoped_lock lock(mutex_);
    return keys_.contains(key);
}

void WonLines::add(std::span<const Key> line) {
    const std::scoped_lock lock(mutex_);
    if (keys_.size() > most_keys) keys_.clear();
    keys_.insert(line.begin(), line.end());
}

}  // namespace millwright
