// The answers to a learner's questions, in words and on the board.
#pragma once

#include "coach/concepts/concept.hpp"
#include "coach/questions.hpp"

namespace millwright {

Caption caption_of(const Threat& threat);
std::string clause_of(const ManJob& job, Side side);
Caption caption_of(const ManAtWork& work);

}  // namespace millwright
