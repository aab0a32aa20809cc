// The moves of a line, in words and on the board.
#pragma once

#include "coach/concepts/concept.hpp"
#include "coach/story.hpp"

namespace millwright {

// One sentence, for the board after that move. What `learner` has to fear is in the colour of danger.
Caption caption_of(const Game& line, int ply, Side learner);

// One sentence.
std::string text_of(const StoryStage& stage, const Game& line);
// All the stages from that one on.
std::string story_text(const Game& line, std::size_t first_stage = 0);

}  // namespace millwright
