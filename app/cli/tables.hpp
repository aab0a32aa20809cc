#pragma once

#include "cli/command.hpp"
#include "solver/tables.hpp"

namespace millwright::cli {

// The learner's tables, or none with --no-tables.
const Tables& tables_for(const Common& common);

// Why the tables gave no answer.
std::string why_no_answer(const Common& common, Rules rules);
inline std::string why_no_answer(const Common& common) { return why_no_answer(common, common.rules()); }

// Says on standard error, once for any rules, that an answer is only an estimate, and how to get a proof.
void admit_to_estimating(const Common& common, Rules rules);

}  // namespace millwright::cli
