// Moves as rows, with figures in columns.
#pragma once

#include "gui/widgets/buttons.hpp"
#include "openings/played_game.hpp"

namespace millwright::gui {

// Over the figures of the rows below.
Item table_heading(const std::vector<std::string>& titles);
// `lead` names the move, and takes the width that the figures leave.
Item table_row(const Pressable& spec, Items lead, const std::vector<std::string>& figures, Callback press);

// "≈43%", since each is an estimate.
std::string chance_figure(std::optional<double> chance);
// "2–0–1", for won, drawn and lost; the number of games, if none of them is finished.
std::string results_figure(const PlayedMove* played);

}  // namespace millwright::gui
