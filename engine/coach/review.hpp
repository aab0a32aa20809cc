// Grades the moves of a game. The same game always gets the same review.
#pragma once

#include "coach/explain.hpp"
#include "coach/grade.hpp"
#include "search/score.hpp"

namespace millwright {

// Reviews are stored with this, and made again when it differs. Raise it with any change to what they hold.
inline constexpr int coach_version = 3;

// The value for the mover, before and after a move.
struct Proof {
    Value before, after;
    int held;  // how many moves kept it
};
struct Estimate {
    Value before = Value::draw, after = Value::draw;
};

struct MoveReview {
    Move move;
    int choices = 0;  // legal moves
    std::variant<Estimated<Estimate>, Proven<Proof>> values;
    // Within one value, a grade is the search's opinion even where the value is proven.
    Ruling ruling;

    // The rest is set once the move has been searched and explained.
    bool explained = false;
    Score score = 0;               // after the move, for the mover
    Move better;                   // only for an error
    bool oversight = false;        // beside the better move, it plainly loses a man or passes one up
    bool drawn_by_rule = false;    // the value is still a win, but a repetition or the hundredth ply comes first
    std::optional<Danger> danger;  // for the opponent, where the tables know it
    Explanation explanation;

    // Null if the values are estimated.
    const Proof* proof() const;
    Value before() const;
    Value after() const;
    Grade grade() const { return grade_of(ruling); }
    Badge badge() const { return Badge(ruling); }
    // A person could have seen it: it is punished, or what it missed pays off, within a few moves.
    bool is_visible() const { return oversight || explanation.is_soon_shown(); }
};
// By ply; empty where nothing is known yet.
using Reviews = std::vector<std::optional<MoveReview>>;

// An estimate: only a large lead is called a likely win.
Value likely_value(Score score);

// What the tables alone say, which takes no search. Empty if they do not know.
std::optional<MoveReview> quick_verdict(const Position& position, Move move, const Tables& tables);

// With the grade that review_move() would give, but not explained.
MoveReview graded_move(const Game& before, Move move, const Tables& tables, const std::stop_token& stop = {});

// Answers "why not this move?" for any legal move at the end of a game.
MoveReview review_move(const Game& before, Move move, const Tables& tables = Tables::none(),
                       const std::stop_token& stop = {}, Occasion occasion = Occasion::in_passing);

// Every move, on all cores.
Reviews review_game(const Game& game, const Tables& tables);

}  // namespace millwright
