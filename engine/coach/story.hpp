// A line cut into stages that can each be told in one sentence. It is read off the line, by the rules alone.
#pragma once

#include "coach/plan.hpp"
#include "patterns/patterns.hpp"

namespace millwright {

inline constexpr int most_stages = 5;

enum class Beat {
    move,   // just one
    chain,  // threats, each of them blocked
    captures,
    placing,
    last_men,  // the placing ends
    lock,      // a mill comes to be locked in
    squeeze,   // the other side's free moves dwindle
    walk,      // one man changes his post
    regroup,   // several do
    // The ends of a line, each with the move that takes the man.
    fork,
    opening,     // of a mill whose gap cannot be reached
    threat,      // that no move blocks
    giving_way,  // the guard steps off the point
    zugzwang,    // and had no harmless move
};
inline constexpr auto beat_names =
    names_of<Beat>("move", "chain", "captures", "placing", "last-men", "lock", "squeeze", "walk", "regroup", "fork",
                   "opening", "threat", "giving-way", "zugzwang");

struct StoryStage {
    Beat beat = Beat::move;
    int first = 0, end = 0;   // plies
    Side side = Side::white;  // whose doing it is
    PointSet points;          // threats; men who have arrived or are shut in; men taken
    Lines lines;
    Point from = Point::none;  // of a walk
};

// At most five, which together hold every move.
std::vector<StoryStage> stages_of(const Game& line);

}  // namespace millwright
