#pragma once

#include "helpers/testing.hpp"

namespace millwright::testing {

// Each checks the reference rows that the tables cover, and returns how many those were.
int check_tallies(const solver::TableSet& set);
int check_values(const Tables& tables);
int check_house_tallies(const Tables& tables, HouseRule rule);
int check_house_values(const Tables& tables, HouseRule rule);

// Solved once for the whole run.
const solver::TableSet& small_tables();

}  // namespace millwright::testing
