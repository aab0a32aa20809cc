// The coach's property test: all that it says of a game is checked against the rules and the tables.
#pragma once

#include <set>

#include "coach/review.hpp"

namespace millwright::testing {

// The errors that give value away, by the rung of the ladder that their cause is on.
struct Rungs {
    static constexpr int near_plies = 11;
    int errors = 0, near = 0, linked = 0;
    std::array<int, basis_names.names.size()> by_basis{};
    std::set<std::string> kinds;  // of all the reasons given

    int with_evidence() const { return std::ranges::fold_left(by_basis, 0, std::plus()); }
    void count(const Evidence* evidence);
    void report() const;
};

void check_game(const Game& played, const Tables& tables, Rungs& rungs);

// In English.
bool speaks_of_flying(std::string_view text);

}  // namespace millwright::testing
