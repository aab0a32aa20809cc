// Grades the moves of a game. The same game always gets the same review, turned as the board is.
#pragma once

#include "coach/explain.hpp"
#include "coach/grade.hpp"
#include "coach/skill.hpp"
#include "search/score.hpp"

namespace millwright {

// Reviews are stored with this, and made again when it differs. Raise it with any change to what they hold.
inline constexpr int coach_version = 6;

// An error that the judge did not find ranks with those that half of all players make.
inline constexpr int unknown_risk = 50;

// For the mover, before and after a move.
struct Values {
    Value before = Value::draw, after = Value::draw;
};

struct MoveReview {
    Move move;
    int choices = 0;  // legal moves
    Finding<Values> values;
    // Within one value, a grade is an opinion even where the value is proven.
    Ruling ruling;
    bool by_the_judge = false;  // and not by a search, so that tables would add nothing
    std::optional<int> held;    // how many moves kept the value, if that is proven

    // The rest is set once the move has been explained.
    bool explained = false;
    Score score = 0;               // after the move, for the mover, where a search has judged
    Move better;                   // only for an error
    std::optional<int> risk;       // for one that the judge found: how many in a hundred typical players err there
    bool oversight = false;        // beside the better move, it plainly loses a man or passes one up
    std::optional<Danger> danger;  // for the opponent, where the judge knows it
    Explanation explanation;

    bool is_proven() const { return Badge(values).proven(); }
    Value before() const { return value_of(values).before; }
    Value after() const { return value_of(values).after; }
    // Of an error that was made in that position.
    Skill skill(const Position& position) const {
        return skill_of(explanation.cause.value_or(Cause::lost_ground), position.my_hand(), before(), after());
    }
    // What the judge could not prove is not counted.
    bool gives_value_away() const { return after() < before() && (is_proven() || !by_the_judge); }
    Grade grade() const { return grade_of(ruling); }
    Badge badge() const { return Badge(ruling); }
    bool is_about_a_draw_rule() const {
        return explanation.cause == Cause::draw_rule || explanation.cause == Cause::missed_draw;
    }
    // A person could have seen it: it is punished, or what it missed pays off, within a few moves.
    bool is_visible() const { return oversight || explanation.is_soon_shown(); }
};

// By ply; empty where nothing is known yet.
using Reviews = std::vector<std::optional<MoveReview>>;

// An estimate: only a large lead is called a likely win.
Value likely_value(Score score);

// What the judge alone says of the move at that ply, which takes no search. Empty if it does not know.
std::optional<MoveReview> quick_verdict(const Game& game, int ply, const Judge& judge,
                                        const std::stop_token& stop = {});
// The same from the values before and after alone, which a host gives far sooner. A win in it is not yet proven.
std::optional<MoveReview> first_verdict(const Game& game, int ply, const Judge& judge);
// An error just where review_ply() finds one, but any other move is neither praised nor explained.
MoveReview graded_ply(const Game& game, int ply, const Judge& judge, const std::stop_token& stop = {});
// The moves after it only say which way to face while the game is symmetric.
MoveReview review_ply(const Game& game, int ply, const Judge& judge, const std::stop_token& stop = {},
                      Occasion occasion = Occasion::in_passing);
// Answers "why not this move?" for any legal move at the end of a game.
MoveReview review_move(const Game& before, Move move, const Judge& judge = {}, const std::stop_token& stop = {},
                       Occasion occasion = Occasion::in_passing);
// Every move, on all cores.
Reviews review_game(const Game& game, const Judge& judge);

}  // namespace millwright
