// The lines that a learner drills, put the way that they play them.
#pragma once

#include "openings/own_way.hpp"
#include "profile/profile.hpp"

namespace millwright {

// The learner's repertoire and then their latest games with that side.
std::vector<Game> own_ways(Profile& profile, Side side);

// By their ids. They go on from `so_far` where they pass through its position, and else face as they were last drilled.
std::vector<FacedLine> lines_to_drill(Profile& profile, const Book& book, std::span<const std::string> ids,
                                      const Game& so_far = {});

// Adds the game's moves to that side's repertoire.
Result<void> add_to_repertoire(Profile& profile, Side side, const Game& line);

}  // namespace millwright
