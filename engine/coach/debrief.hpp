// What a beginner is told of a game that they lost. It rests on the rules alone, and takes no search.
#pragma once

#include "rules/game.hpp"

namespace millwright {

struct Debrief {
    enum class Praise { mills, blocks, junctions, moves };
    enum class Tip { block, close, fork, room, junctions };

    Praise praise = Praise::moves;
    int count = 0;  // of what is praised
    Tip tip = Tip::junctions;
};
inline constexpr auto praise_names = names_of<Debrief::Praise>("mills", "blocks", "junctions", "moves");
inline constexpr auto tip_names = names_of<Debrief::Tip>("block", "close", "fork", "room", "junctions");

Debrief debrief(const Game& game, Side learner);

}  // namespace millwright
