// A second solver, straight from the definitions. It shares only the board's geometry with the first, and has its own
// reading of the rules.
#pragma once

#include "solver/tables.hpp"

namespace millwright::testing {

struct Comparison {
    int positions = 0, wins = 0, distances = 0;
    std::vector<std::string> wrong;  // the first few
};

// Solves the moving phase with at most so many men on the board in all, 6 or 7, and compares every value and a share of
// the distances.
Comparison compare_with_slow_solver(const Tables& tables, Rules rules, int most_on_board);

// Of any position: whether its value and distance follow from those of the positions that the plain rules lead to.
bool follows_from_its_moves(const Tables& tables, const Position& position);

}  // namespace millwright::testing
