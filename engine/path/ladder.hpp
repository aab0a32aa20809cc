// The order in which a learner meets the opponents.
#pragma once

#include "opponents/opponent.hpp"

namespace millwright {

// Learners are sent up the first, which goes on after the last partner with the levels that are stronger still.
enum class Ladder { partners, levels };
Ladder ladder_of(Opponent opponent);

// From 0. Whoever is not on the ladder stands with the one whose rating is nearest.
int rung_of(Opponent opponent, Ladder ladder = Ladder::partners);
// Beyond either end, the one at that end.
Opponent opponent_on(int rung, Ladder ladder = Ladder::partners);

// The strongest one who solves puzzles about as well, or less well.
Partner partner_for_puzzle_rating(int rating);
// Champion stands in for Perfect while the tables are missing. The learner's choice stays as it is.
Opponent playable(Opponent chosen, const Tables& tables, Rules rules);

}  // namespace millwright
