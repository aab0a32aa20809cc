#pragma once

#include "activity/presentation.hpp"

namespace millwright {

// A hint, given a step at a time: a question, where to look, the move.
class HintLadder {
public:
    enum class Step { question, place, move };

    int given() const { return given_; }
    bool is_at_the_top() const { return given_ == hint_steps; }
    // A child has no use for the question, which shows nothing on the board.
    void climb(bool is_for_a_child = false) { given_ += is_for_a_child && given_ == 0 ? 2 : 1; }

    // One for each step so far. None while the move is not known.
    std::vector<std::string> clues(const Position& position, Move move, const Presentation& presentation = {}) const;
    // Those of the latest step.
    Marks marks(const Position& position, Move move) const;

private:
    int given_ = 0;
};
inline constexpr auto hint_step_names = names_of<HintLadder::Step>("1", "2", "3");

}  // namespace millwright
