// How likely a person is to play each move.
#pragma once

#include <cmath>

#include "people/network.hpp"
#include "support/random.hpp"

namespace millwright {

// The dial for strength. At -3 a person sees only their own men, at -2 the whole board, at -1 a little ahead, and at 0
// they play like those whose games were fitted. Below -3 they waver, and above 0 they avoid ever more errors.
using Ability = double;
inline constexpr Ability typical_ability = 0;

struct Chance {
    Move move;
    double chance;
};

// For each of legal_moves().
struct MoveChances : std::vector<Chance> {
    double of(const Moves& moves) const;
    // None if there is no move. Ties go to the first.
    Move likeliest() const;
    Move drawn(Random& random) const;
    // As if no other move could be played.
    MoveChances among(const Moves& moves) const;
    // The same for so many moves, the likeliest first.
    MoveChances few_likeliest(std::size_t most) const;
    // Each chance is multiplied by e to the power of the move's liking.
    MoveChances leaning(const std::function<double(Move)>& liking) const;
    // Among how many equally likely moves the choice would be as hard.
    double spread() const;
};

inline int in_percent(double chance) { return static_cast<int>(std::lround(100 * chance)); }

// Looks at a game once, and then answers for any ability. Turning the board turns the answers, and no more.
class Prediction {
public:
    // Without the values, a longer search stands in.
    Prediction(const Game& game, const std::optional<MoveValues>& values,
               const PeopleWeights& weights = shipped_people);

    MoveChances chances(Ability ability = typical_ability) const;
    // The chance that value is given away. Without the values it is an estimate, by the search.
    double risk(Ability ability = typical_ability) const;
    // The moves that give none away, or that seem not to.
    const Moves& sound() const { return sound_; }
    bool knows_values() const { return best_sight_ == Sight::values; }

private:
    std::vector<double> chances_with(Sight sight, double sharpness, double care) const;

    const Network* network_;
    Moves moves_, finishing_, sound_;
    std::vector<Features> features_;
    Sight best_sight_;
};

}  // namespace millwright
