#pragma once

#include "profile/library_tree.hpp"
#include "services/profile_query.hpp"

namespace millwright {

// What somebody's games did in a position. A job counts that, as it reads all of them.
class PlayedMoves {
public:
    // Counts again if the question or the library has changed.
    void follow(const Services& services, const Position& position, const GamesOf& whose);
    void update();
    bool pending() const { return counting_.pending(); }

    // Empty until it is counted.
    const MovesPlayed& counted() const { return counted_; }
    // "With it as White you have won 3, drawn 1 and lost 2." For each side that the learner has had.
    std::string results_text() const;

private:
    std::optional<std::pair<Position, GamesOf>> question_;
    int library_revision_ = 0;
    ProfileQuery<MovesPlayed> counting_;
    MovesPlayed counted_;
};

}  // namespace millwright
