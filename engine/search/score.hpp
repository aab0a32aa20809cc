#pragma once

#include <cstdlib>

namespace millwright {

// In hundredths of a man, for the side to move. A forced end of the game is `won` less the plies until then.
using Score = int;

inline constexpr Score one_man = 100;
inline constexpr Score won = 30000;
inline constexpr int max_plies = 96;

constexpr bool is_forced(Score score) { return std::abs(score) >= won - 2 * max_plies; }
// The winner's moves until a forced end.
constexpr int moves_to_end(Score forced) { return (won - std::abs(forced) + 1) / 2; }
constexpr double in_men(Score score) { return static_cast<double>(score) / one_man; }

}  // namespace millwright
