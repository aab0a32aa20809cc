// The coach's reasons in words, and on the board.
#pragma once

#include "commentary/fact_text.hpp"

namespace millwright {

// Empty where earlier reasons have said it all.
std::string text_of(const Reason& reason);
std::string text_of(const Reasons& reasons);
// The stable name that commands print.
std::string kind_of(const Reason& reason);

// Every point that its text names.
PointSet points_in(const Reason& reason);
Marks marks_of(const Reasons& reasons);

inline constexpr std::size_t longest_comment = 50;  // words
// Without the least important, if they are too long for one comment.
Reasons within_a_comment(const Reasons& reasons);

// "White wins", "Draw"
std::string verdict_of(const Outlook& outlook);
// Empty where the winner has no move left to make.
std::string distance_text(Side winner, int moves);
// Empty unless a draw rule stands in the way of the tables' win, or may do.
std::string rule_text(const Outlook& outlook);

}  // namespace millwright
