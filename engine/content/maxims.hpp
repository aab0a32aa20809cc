// How often a rule of thumb is right, measured in games between levels.
#pragma once

#include "coach/motif.hpp"
#include "solver/tables.hpp"
#include "support/json_reader.hpp"

namespace millwright {

// Of the positions where some moves show the motif and some do not, and where the choice matters.
struct MaximShares {
    int positions = 0;
    int with = 0, without = 0;  // the percentage of such moves, and of the others, that keep the value

    bool beats_chance() const { return with >= without + 10; }
};

// A lesson's advice to prefer moves that show a motif.
struct Maxim {
    Motif motif;
    std::optional<Phase> phase;  // the mover's
    int with = 0, without = 0;
    bool is_weak = false;  // the lesson says that it is no rule

    static Maxim read(const JsonValue& object);
    // Empty without all the tables. Moves that take a man are compared with each other only.
    std::optional<MaximShares> measured(const Tables& tables) const;
    std::optional<std::string> disproof(const Tables& tables) const;
};

}  // namespace millwright
