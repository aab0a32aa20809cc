#pragma once

#include <compare>
#include <cstdint>
#include <map>

namespace millwright::solver {

struct Material {
    int placements_left, mover_on_board, other_on_board;

    auto operator<=>(const Material&) const = default;
};

// One count for each class of positions under the sixteen symmetries, unreachable ones included.
struct Tally {
    std::uint64_t wins = 0, losses = 0;
    int longest_win = 0;  // in the moving phase

    bool operator==(const Tally&) const = default;
};
using Tallies = std::map<Material, Tally>;

}  // namespace millwright::solver
