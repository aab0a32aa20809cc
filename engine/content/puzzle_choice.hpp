#pragma once

#include "content/topic.hpp"
#include "support/random.hpp"

namespace millwright {

inline constexpr int newcomers_rating = 750;
// However easy its answer, a newcomer cannot make sense of "hold the draw", or of a crowded board. In rating points.
int bewilderment(const Puzzle& puzzle);

// For a sheet or for homework: near that rating, the easiest first. There may be fewer than were asked for, but some.
Result<std::vector<Puzzle>> puzzles_near(int rating, const std::optional<Topic>& topic, std::span<const Puzzle> puzzles,
                                         int count, Random random);

}  // namespace millwright
