// What an activity shows and says, and how that is put to this learner.
#pragma once

#include "commentary/advice_text.hpp"
#include "notation/point_words.hpp"
#include "rules/game_tree.hpp"

namespace millwright {

struct BoardView {
    Position position;
    Move last_move;
    Moves legal;                // empty unless a person may move now
    bool picks_points = false;  // a click marks a point instead of moving
    Marks marks;
    std::set<Drawing> drawings;
    std::optional<Drawing::Ink> pen;  // if a person may draw
    MoveValues values;                // to show beside the moves
    std::string announcement;
    std::string not_now;  // why a click does nothing at present

    static BoardView of(const Game& game, bool may_move);
    // To look at, not to play on.
    static BoardView at(const Game& game, int ply);
};

enum class Tone { plain, hint, right, wrong };

struct Feedback {
    Tone tone = Tone::plain;
    std::string title, text;
    std::optional<Badge> badge;  // set where the learner should be told how sure it is
};

struct Presentation {
    bool is_simple = false;  // a child's sentences, which point at the board and name no point
};

}  // namespace millwright
