// Grades the moves of a game. The same game always gets the same review.
#pragma once

#include "coach/explain.hpp"
#include "search/search.hpp"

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
    int held = 0, choices = 0;                        // moves that kept the value (if proven), and legal moves

    // The rest is set once the move has been searched and explained.
    bool explained = false;
    Score score = 0;  // after the move, for the mover
    Move better;      // only for an error
    Explanation explanation;

    bool known() const { return proven || explained; }
    // A person could have seen it: it is punished, or what it missed pays off, within a few moves.
    bool is_visible() const;
    // "2 of 11 moves held."; empty unless that is proven and some move did not.
    std::string held_text() const;
    std::string title() const;
    std::string comment() const { return text_of(explanation.reasons); }
    // For the board before the move.
    Marks marks(Side mover, std::string_view own_label = "arrow.played") const;
};

// An estimate: only a large lead is called a likely win.
Value likely_value(Score score);

// What the tables alone say, which takes no search. Empty if they do not know.
std::optional<MoveReview> quick_verdict(const Position& position, Move move, const Tables& tables);

// Answers "why not this move?" for any legal move at the end of a game.
MoveReview review_move(const Game& before, Move move, const Tables& tables = Tables::none(),
                       const std::stop_token& stop = {});

// Reports each move on some thread, perhaps twice: all the tables' verdicts come first, then the explanations, errors
// first.
void review_game(const Game& game, const Tables& tables, const std::function<void(int ply, MoveReview)>& report,
                 const std::stop_token& stop = {});

}  // namespace millwright
