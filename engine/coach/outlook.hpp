// What the tables prove about a position, in words.
#pragma once

#include "solver/tables.hpp"

namespace millwright {

struct Outlook {
    Side mover;
    Value value;
    std::optional<int> distance;
    bool rescued = false;  // the hundred-ply rule comes before the winner's next step forward

    std::optional<Side> winner() const;
    // "White wins", "Draw"
    std::string verdict() const;
    // One or two sentences; empty in a draw and while placing.
    std::string detail() const;
};

std::optional<Outlook> proven_outlook(const Position& position, const Tables& tables);

}  // namespace millwright
