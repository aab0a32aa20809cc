// What a move does, as checked facts. Sentences come later, in reasons.hpp.
#pragma once

#include <vector>

#include "patterns/patterns.hpp"

namespace millwright {

// Virtues, then drawbacks, each in order of weight.
enum class Motif {
    two_men,
    blockade,
    runs_mill,
    closes_mill,
    takes_threat,
    takes_blocker,
    takes_feeder,
    frees_own_men,
    blocks_mill,
    breaks_running_mill,
    builds_running_mill,
    fork,
    zugzwang,
    opens_mill_safely,
    threat,
    prevents_fork,
    delays_flying,
    locks_mill,
    shuts_in,
    takes_junction,
    gains_room,
    leaves_post,
    ignores_threat,
    opens_mill_unsafely,
    allows_fork,
    misses_mill,
    lets_fly,
    frees_enemy,
    gives_up_junction,
    loses_room,
};
inline constexpr auto motif_names =
    names_of<Motif>("two-men", "blockade", "runs-mill", "closes-mill", "takes-threat", "takes-blocker", "takes-feeder",
                    "frees-own-men", "blocks-mill", "breaks-running-mill", "builds-running-mill", "fork", "zugzwang",
                    "opens-mill-safely", "threat", "prevents-fork", "delays-flying", "locks-mill", "shuts-in",
                    "takes-junction", "gains-room", "leaves-post", "ignores-threat", "opens-mill-unsafely",
                    "allows-fork", "misses-mill", "lets-fly", "frees-enemy", "gives-up-junction", "loses-room");
constexpr bool is_drawback(Motif motif) { return motif >= Motif::leaves_post; }

struct Fact {
    Motif motif;
    PointSet points;  // what the sentence names
    Lines lines;
};

// Weightiest first.
std::vector<Fact> facts_about(const Position& position, Move legal);
std::vector<Fact> virtues_of(const Position& position, Move legal);
bool shows(const Position& position, Move legal, Motif motif);

// Where the side to move could make a fork without taking a man.
PointSet fork_points(const Position& position);

// The same board with the other side to move: what the opponent could do if the mover stood still.
Position passed(const Position& position);

// The part of the course, and of the puzzles, that a motif belongs to.
std::string_view theme_of(Motif motif);

}  // namespace millwright
