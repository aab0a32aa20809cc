// Grades the moves of a game. The same game always gets the same review.
#pragma once

#include "coach/reasons.hpp"
#include "search/search.hpp"
#include "solver/tables.hpp"

namespace millwright {

enum class Grade { blunder, missed_win, mistake, inaccuracy, only_move, best, good, forced };
inline constexpr auto grade_names =
    names_of<Grade>("blunder", "missed-win", "mistake", "inaccuracy", "only-move", "best", "good", "forced");
constexpr bool is_error(Grade grade) { return grade <= Grade::inaccuracy; }

struct MoveReview {
    Move move;
    Grade grade = Grade::good;
    bool proven = false;
    Value before = Value::draw, after = Value::draw;  // for the mover
    Score score = 0;                                  // after the move, for the mover
    Move better;                                      // only for an error
    std::string title, comment;
    Marks marks;  // for the board before the move
};

MoveReview review_move(const Game& game, int ply, const Tables& tables = Tables::none(),
                       const std::stop_token& stop = {});

}  // namespace millwright
