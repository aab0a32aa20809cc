// What a move does, as facts that the rules bear out.
#pragma once

#include <vector>

#include "coach/motif.hpp"
#include "patterns/patterns.hpp"

namespace millwright {

struct Fact {
    Motif motif;
    PointSet points;  // what the sentence names
    Lines lines;

    const MotifTraits& traits() const { return traits_of(motif); }
};

// A fact about one move in one position.
struct Observation {
    Position position;
    Move move;
    Fact fact;
};

// Weightiest first.
std::vector<Fact> facts_about(const Position& position, Move legal);
std::vector<Fact> virtues_of(const Position& position, Move legal);
std::optional<Fact> fact_about(const Position& position, Move legal, Motif motif);
bool shows(const Position& position, Move legal, Motif motif);

// The move closes no mill, and adds a threat to close one.
bool makes_a_threat(const Position& position, Move move);

// Where the side to move could make a fork without taking a man.
PointSet fork_points(const Position& position);

// The same board with the other side to move: what the opponent could do if the mover stood still.
Position passed(const Position& position);

}  // namespace millwright
