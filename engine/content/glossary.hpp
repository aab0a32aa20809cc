#pragma once

#include <string_view>

#include "search/terms.hpp"

namespace millwright {

// The id of the glossary's entry that explains a term of the evaluation.
constexpr std::string_view entry_for(Term term) {
    switch (term) {
    case Term::men: return "Man";
    case Term::closed_mills: return "Mill";
    case Term::free_mills: return "Open a mill";
    case Term::open_twos:
    case Term::safe_twos: return "Threat";
    case Term::forks: return "Fork";
    case Term::running_mills: return "Running mill";
    case Term::waiting_twos: return "Waiting two";
    case Term::free_moves: return "Free move";
    case Term::own_points: return "Neighbour";
    case Term::shut_in: return "Shut in";
    case Term::junctions: return "Junction";
    case Term::flying: return "Fly";
    case Term::turn: return "Tempo";
    }
    return {};
}

}  // namespace millwright
