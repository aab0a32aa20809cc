// Facts put into words, with what to light up on the board.
#pragma once

#include "coach/facts.hpp"
#include "coach/payoff.hpp"
#include "patterns/marks.hpp"

namespace millwright {

// A fact about one move in one position.
struct Observation {
    Position position;
    Move move;
    Fact fact;
};

// A sentence, with the evidence that it rests on, so that tests can check it again.
struct Reason {
    std::string kind;
    std::string text;
    Marks marks;
    std::optional<Observation> observation;
    std::optional<Payoff> payoff;
};
using Reasons = std::vector<Reason>;

std::string text_of(std::span<const Reason> reasons);
Marks marks_of(std::span<const Reason> reasons);
Marks marks_of(const Fact& fact);

// "closes the mill a7-d7-g7 and takes b4": a clause whose subject is the move.
std::string clause(const Position& position, Move move, const Fact& fact);
// The clause of the move's weightiest virtue; empty if nothing notable happens.
std::string headline(const Position& position, Move move);

// The catalogue's sentence `key`, filled with {move}, {side} and the fact's {clause}.
Reason observed(std::string_view key, const Observation& observation);
// "Black answers d7, which blocks White's mill at d7."
Reason answer_reason(const Position& position, Move reply);
// Where the line leads, as surely as that is known. `moves_told` of the gainer's moves have been mentioned already.
Reason payoff_reason(const Payoff& payoff, int moves_told);

}  // namespace millwright
