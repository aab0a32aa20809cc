#include "activity/hint_ladder.hpp"

#include "commentary/child_text.hpp"

namespace millwright {

std::vector<std::string> HintLadder::clues(const Position& position, Move move,
                                           const Presentation& presentation) const {
    std::vector<std::string> all;
    for (int step = 1; step <= given_ && move.exists(); ++step) {
        const Clue clue = hint_step(position, move, step);
        all.push_back(presentation.is_simple ? child::text_of(clue) : text_of(clue));
    }
    return all;
}

Marks HintLadder::marks(const Position& position, Move move) const {
    return given_ > 0 && move.exists() ? marks_of(hint_step(position, move, given_)) : Marks();
}

}  // namespace millwright
