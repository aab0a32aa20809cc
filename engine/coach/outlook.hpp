// What the tables prove about a position.
#pragma once

#include "solver/tables.hpp"

namespace millwright {

struct Outlook {
    Side mover;
    Value value;
    std::optional<int> distance;
    bool rescued = false;  // the hundred-ply rule comes before the winner's next step forward

    std::optional<Side> winner() const;
};

std::optional<Outlook> proven_outlook(const Position& position, const Tables& tables);

}  // namespace millwright
