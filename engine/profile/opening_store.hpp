#pragma once

#include <map>

#include "profile/store.hpp"
#include "progress/repertoire.hpp"
#include "support/time.hpp"

namespace millwright {

struct GameResults {
    int wins = 0, draws = 0, losses = 0;

    int games() const { return wins + draws + losses; }
};

// The learner's drills of the book, and how their games went in each opening.
class OpeningStore {
public:
    explicit OpeningStore(Store& store);

    const Repertoire& repertoire() const { return repertoire_; }
    void save(const std::string& line, Timestamp at, Recall recall);

    // Of the learner's finished games with that side which reached the position in their first six moves.
    // The games are read again whenever `library_revision` has changed.
    GameResults results(const Position& position, Side side, int library_revision);

private:
    using Tally = std::array<std::unordered_map<std::uint64_t, GameResults>, 2>;

    Tally count_games(int plies);

    Store* store_;
    Repertoire repertoire_;
    std::map<int, Tally> by_plies_;
    int counted_revision_ = -1;
};

}  // namespace millwright
