// How hard a puzzle is for the model of people.
#pragma once

#include "content/puzzle.hpp"
#include "people/prediction.hpp"

namespace millwright {

class PuzzleOdds {
public:
    PuzzleOdds(const Puzzle& puzzle, const Judge& judge);

    // Of finding every move that the puzzle asks for.
    double chance_for(Ability ability) const;
    // An estimate: the rating at which a panel of solvers, weak to strong, is expected to score as the model does.
    int rating() const;

private:
    struct Turn {
        Prediction prediction;
        Moves urged, answers;
    };

    std::vector<Turn> turns_;
    Moves offered_;  // in a choice of two
};

}  // namespace millwright
