#include "activity/hint_ladder.hpp"

namespace millwright {

std::vector<std::string> HintLadder::clues(const Position& position, Move move) const {
    std::vector<std::string> all;
    for (int step = 1; step <= given_ && move.exists(); ++step) all.push_back(text_of(hint_step(position, move, step)));
    return all;
}

Marks HintLadder::marks(const Position& position, Move move) const {
    return given_ > 0 && move.exists() ? marks_of(hint_step(position, move, given_)) : Marks();
}

}  // namespace millwright
