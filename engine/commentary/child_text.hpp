// The coach in a child's words: short sentences that point at marks on the board, and name no point.
#pragma once

#include "coach/attempt.hpp"
#include "coach/concepts/concept.hpp"
#include "coach/debrief.hpp"
#include "coach/hint.hpp"

namespace millwright::child {

// Each is empty unless that side can close a mill with its next move. `other` names the opponent.
Caption own_mill(const Position& position, Side side);
Caption danger(const Position& position, Side side, std::string_view other);
// For the side to move: its own mill, else the opponent's, else a row that it may take for one.
Caption cue(const Position& position, std::string_view other);
// Where the side that is not to move could go.
Caption ways_out(const Position& position, std::string_view other);

// The most telling thing that a move does, if it does anything.
Caption deed(const Position& position, Move move);
// Beside the marks that the clue, or refutation_marks(), has anyway.
std::string text_of(const Clue& clue);
std::string text_of(const Judgement& wrong, const Position& after_the_try);
std::string refusal(const Position& position, Move illegal);

std::string praise_in(const Debrief& debrief);
std::string tip_in(const Debrief& debrief);

}  // namespace millwright::child
