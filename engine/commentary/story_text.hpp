// The stages of a line, in words and on the board.
#pragma once

#include "coach/story.hpp"
#include "patterns/marks.hpp"

namespace millwright {

// One sentence.
std::string text_of(const StoryStage& stage, const Game& line);
// For the board after the stage. What `learner` has to fear is in the colour of danger.
Marks marks_of(const StoryStage& stage, const Game& line, Side learner);

// All the stages from that one on.
std::string story_text(const Game& line, std::size_t first_stage = 0);

}  // namespace millwright
