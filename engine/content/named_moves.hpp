// The moves that a lesson's words play or describe, kept as data so that each can be valued.
#pragma once

#include "content/fields.hpp"
#include "solver/tables.hpp"

namespace millwright {

struct NamedMove {
    Position position;
    Move move;
    bool is_error = false;  // written with "?": the words know that it throws away the value

    // What is wrong with its mark, if the tables know.
    std::optional<std::string> disproof(const Tables& tables) const;
};
using NamedMoves = std::vector<NamedMove>;

// `word` is a move, perhaps with "?". Faults are those of `source`.
NamedMove read_named_move(const JsonValue& source, std::string_view word, const Position& position);
// One move after another, each of which is added to `told`.
Game read_named_line(std::span<const JsonValue> items, Game game, NamedMoves& named);

// The steps and captures that a text names. A placement cannot be told from a point.
Moves moves_named_in(std::string_view text);
// A step may be named without the man that it takes.
bool is_among(Move named, const Moves& moves);

}  // namespace millwright
