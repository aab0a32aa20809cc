#pragma once

#include "profile/store.hpp"
#include "progress/repertoire.hpp"
#include "support/time.hpp"

namespace millwright {

struct GameResults {
    int wins = 0, draws = 0, losses = 0;
};
using ResultsBySide = std::array<GameResults, 2>;

// Of the learner's finished games which reached the position in their first six moves. It reads them all.
ResultsBySide results_after(const Position& opening, Store& store);

// The learner's drills of the book.
class OpeningStore {
public:
    explicit OpeningStore(Store& store);

    const Repertoire& repertoire() const { return repertoire_; }
    void save(const std::string& line, Timestamp at, Recall recall);

private:
    Store* store_;
    Repertoire repertoire_;
};

}  // namespace millwright
