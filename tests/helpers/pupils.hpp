// Simulated learners.
#pragma once

#include "helpers/testing.hpp"
#include "progress/schedule.hpp"

namespace millwright::testing {

using Answerer = std::function<bool(const Puzzle&, Random&)>;

// With the chance that the two ratings give. In the weak skill it is `handicap` points weaker.
Answerer solver_of_strength(int rating, std::optional<Skill> weak = {}, int handicap = 500);
// With the chance that the model gives the partner, who has no tables here. Told to take a man at once, they do.
Answerer solver_like(Partner partner);

// A child who knows the rules and no more. They heed a lit line four times in five, and else go near their own men.
Move childs_move(const Position& position, Random& random);

// Puzzles as the trainer chooses and records them, until the workout ends, or a test has placed the learner.
// Returns them.
std::vector<Puzzle> work_out(Profile& profile, Workout workout, int most, const Answerer& solver, Timestamp now,
                             Random& random);

}  // namespace millwright::testing
