// Which moves people choose in an opening, and which one to recommend.
#pragma once

#include "judge/judge.hpp"
#include "people/prediction.hpp"

namespace millwright {

// One move stands for its mirror images, and has their chances too. The likeliest first.
MoveChances without_mirror_images(const Position& position, const MoveChances& chances);

// A sound move that people find natural and that troubles their opponent. None if the judge does not know.
Move recommend(const Game& game, const MoveChances& chances, const Judge& judge,
               const PeopleWeights& weights = shipped_people);

}  // namespace millwright
