// A line cut into stages that can each be told in one sentence. It is read off the line, by the rules alone.
#pragma once

#include "rules/game.hpp"

namespace millwright {

inline constexpr int most_stages = 5;

struct StoryStage {
    int first = 0, end = 0;   // plies
    bool is_a_chain = false;  // of threats, each of them blocked
};

// At most five, which together hold every move.
std::vector<StoryStage> stages_of(const Game& line);

}  // namespace millwright
