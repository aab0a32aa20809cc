// The moves that a lesson's words play or describe, kept as data so that each can be valued.
#pragma once

#include "solver/tables.hpp"
#include "training/fields.hpp"

namespace millwright {

struct ToldMove {
    Position position;
    Move move;
    bool is_error = false;  // written with "?": the words know that it throws away the value

    // What is wrong with its mark, if the tables know.
    std::optional<std::string> disproof(const Tables& tables) const;
};
using ToldMoves = std::vector<ToldMove>;

// `word` is a move, perhaps with "?". Faults are those of `source`.
ToldMove read_told_move(const JsonValue& source, std::string_view word, const Position& position);
// One move after another, each of which is added to `told`.
Game read_told_line(std::span<const JsonValue> items, Game game, ToldMoves& told);

// The steps and captures that a text names. A placement cannot be told from a point.
Moves moves_named_in(std::string_view text);
// A step may be named without the man that it takes.
bool is_among(Move named, const Moves& moves);

}  // namespace millwright
