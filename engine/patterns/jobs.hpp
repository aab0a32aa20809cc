// What a man is doing where he stands, by the rules alone.
#pragma once

#include "patterns/patterns.hpp"

namespace millwright {

// The more pressing come first. What `points` are is given for each.
enum class Duty {
    locks,      // an enemy mill, none of whose men can step out
    blocks,     // a line with two enemy men
    guards,     // a line whose enemy men he is ready to step between
    shuts_in,   // enemy men
    closes,     // the mill that he stands in
    feeds,      // a line of two that he can step into
    threatens,  // a line with one more of his own, and a gap that can be filled next
    pairs,      // the same, where it cannot
};
inline constexpr auto duty_names =
    names_of<Duty>("locks", "blocks", "guards", "shuts-in", "closes", "feeds", "threatens", "pairs");

struct ManJob {
    Duty duty = Duty::locks;
    PointSet points;

    bool operator==(const ManJob&) const = default;
};

// The most pressing first. A man must stand on the point.
std::vector<ManJob> jobs_of(const Position& board, Point man);

inline Side owner_of(const Position& board, Point man) {
    return board.men(Side::white).has(man) ? Side::white : Side::black;
}

}  // namespace millwright
