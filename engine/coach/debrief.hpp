// What a beginner is told of a game that they lost. It rests on the rules alone, and takes no search.
#pragma once

#include "rules/game.hpp"

namespace millwright {

struct Debrief {
    enum class Praise { mills, blocks, threats, junctions, attempt };
    enum class Tip { block, close, fork, room, two_lines };

    Praise praise = Praise::attempt;
    int count = 0;  // of what is praised
    Tip tip = Tip::two_lines;
};
inline constexpr auto praise_names = names_of<Debrief::Praise>("mills", "blocks", "threats", "junctions", "attempt");
inline constexpr auto tip_names = names_of<Debrief::Tip>("block", "close", "fork", "room", "two-lines");

Debrief debrief(const Game& game, Side learner);

}  // namespace millwright
