// How the computer answers the offer of a draw.
#pragma once

#include "opponents/opponent.hpp"

namespace millwright {

enum class DrawAnswer { accepts, too_early, stands_better, plays_on };
inline constexpr auto draw_answer_names = names_of<DrawAnswer>("accepts", "too-early", "stands-better", "plays-on");

// It accepts when it is behind, or when a level game has stood still. Only Perfect asks the judge.
DrawAnswer answer_draw_offer(const Game& game, Side computer, Opponent who, const Judge& judge,
                             const std::stop_token& stop = {});

}  // namespace millwright
