// Glickman's Glicko-2.
#pragma once

#include <span>

namespace millwright {

struct Rating {
    double value = 1500, deviation = 350, volatility = 0.06;
};

struct Encounter {
    Rating opponent;
    double score;  // from 0, a loss, to 1
};

// After one rating period.
Rating updated(const Rating& rating, std::span<const Encounter> encounters);

}  // namespace millwright
