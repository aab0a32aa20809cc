#pragma once

#include "profile/profile.hpp"
#include "solver/tables.hpp"

namespace millwright::cli {

// Analyses the learner's games that still need it, which also makes their errors into puzzles. It saves as it goes, so
// an interruption costs little.
void survey_the_rest(Profile& profile, const Tables& tables);

}  // namespace millwright::cli
