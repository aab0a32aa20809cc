// Facts put into words, with what to light up on the board.
#pragma once

#include <stop_token>

#include "coach/facts.hpp"
#include "patterns/marks.hpp"
#include "search/prover.hpp"

namespace millwright {

struct Reason {
    std::string kind;
    std::string text;
    Marks marks;
};

Marks marks_of(const Fact& fact);
// "closes the mill a7-d7-g7 and takes b4": a clause whose subject is the move.
std::string clause(const Position& position, Move move, const Fact& fact);
// The clause of the move's weightiest fact; empty if nothing notable happens.
std::string headline(const Position& position, Move move);

// What the move is proven to force within a few moves, beyond what it does at once.
std::optional<Target> forced_by(const Position& position, Move move, const std::stop_token& stop = {});

// Why this move is worth playing, weightiest first. Never empty.
std::vector<Reason> reasons_for(const Position& position, Move move, const std::stop_token& stop = {});

// The leading reasons as one paragraph, with their marks.
Reason summary_of(const std::vector<Reason>& reasons);

// "Black answers d7, which blocks the mill at d7."
std::string answer_text(const Position& position, Move reply);

}  // namespace millwright
