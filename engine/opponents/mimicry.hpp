// Somebody's placements, for a partner to play as they did.
#pragma once

#include <unordered_map>

#include "rules/game.hpp"
#include "support/random.hpp"

namespace millwright {

class Mimicry {
public:
    void learn(const Game& game, Side side) {
        for (int ply = 0; ply < game.plies(); ++ply)
            if (const Position& position = game.positions()[ply]; position.to_move() == side)
                played_[canonical_key(position)].emplace_back(position, game.moves()[ply]);
    }

    // Each as often as they played it, errors too. None where they have never been.
    Move drawn(const Position& position, Random& random) const {
        const auto found = played_.find(canonical_key(position));
        if (found == played_.end()) return {};
        const auto& [there, move] = random.pick(found->second);
        return transformed(move, symmetry_between(there, position));
    }

private:
    std::unordered_map<std::uint64_t, std::vector<std::pair<Position, Move>>> played_;
};

}  // namespace millwright
