// Reviews of moves and games in words, and on the board.
#pragma once

#include "coach/summary.hpp"
#include "commentary/reason_text.hpp"
#include "notation/record.hpp"

namespace millwright {

// "Proven" or "Estimated"
std::string text_of(Badge badge);

// "Blunder: a draw became a loss."
std::string title_of(const MoveReview& review);
// Empty for an ordinary move.
std::string comment_on(const MoveReview& review);
// What to check next time. Empty unless the move is an error.
std::string takeaway_of(const MoveReview& review);
std::string takeaway_of(Cause cause);
// Empty unless the opponent let that error pass.
std::string aftermath_of(const Game& game, const Reviews& reviews, int ply);
// Whether most players would have erred there too; empty unless the judge found an error.
std::string company_text(const MoveReview& review);
// "2 of 11 moves held."; empty unless that is proven and some move did not.
std::string held_text(const MoveReview& review);
// "The draw still holds."; only where that is proven but the grade is an opinion.
std::string standing_text(const MoveReview& review);
// The title and the comment for where no badge can be drawn: it says so if they are estimated.
std::string plain_text_of(const MoveReview& review);
// For the board before the move.
Marks marks_of(const MoveReview& review, Side mover, Key own_label = "arrow.played");

std::string text_of(const Summary& summary, const Game& game, const Reviews& reviews);

// The record with the coach's sign and comment on each move of its main line that is worth one.
std::string annotated_pgn(const Record& record, const Reviews& reviews);

}  // namespace millwright
