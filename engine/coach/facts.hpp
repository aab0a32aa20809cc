// What a move does, as checked facts. Sentences come later, in reasons.hpp.
#pragma once

#include <vector>

#include "patterns/patterns.hpp"

namespace millwright {

// In order of weight: the first fact about a move is its headline.
enum class Motif {
    two_men,
    blockade,
    runs_mill,
    closes_mill,
    takes_threat,
    takes_blocker,
    blocks_mill,
    builds_running_mill,
    fork,
    opens_mill_safely,
    threat,
    prevents_fork,
    shuts_in,
    takes_junction,
    gains_room,
};
inline constexpr auto motif_names =
    names_of<Motif>("two-men", "blockade", "runs-mill", "closes-mill", "takes-threat", "takes-blocker", "blocks-mill",
                    "builds-running-mill", "fork", "opens-mill-safely", "threat", "prevents-fork", "shuts-in",
                    "takes-junction", "gains-room");

struct Fact {
    Motif motif;
    PointSet points;  // what the sentence names
    Lines lines;
};

std::vector<Fact> facts_about(const Position& position, Move legal);
bool shows(const Position& position, Move legal, Motif motif);

// Where the side to move could make a fork without taking a man.
PointSet fork_points(const Position& position);

// The same board with the other side to move: what the opponent could do if the mover stood still.
Position passed(const Position& position);

}  // namespace millwright
