// What a learner may ask about a position. "Why not this move?" is answered by a review of it.
#pragma once

#include "judge/judge.hpp"
#include "patterns/jobs.hpp"

namespace millwright {

// What the opponent would do if the side to move could pass.
struct Threat {
    enum class Kind {
        mill,  // close one at once
        man,   // win one within three moves, by force
        game,  // win, by the tables
        none,  // nothing, by the tables
        none_in_sight,
    };

    Position position;
    Kind kind = Kind::none_in_sight;
    Move move;
};
inline constexpr auto threat_names = names_of<Threat::Kind>("mill", "man", "game", "none", "none-in-sight");

Threat threat_in(const Game& game, const Judge& judge, const std::stop_token& stop = {});

struct ManAtWork {
    Position position;
    Point man = Point::none;
    std::vector<ManJob> jobs;  // at most two
    bool must_stay = false;    // it is his side's turn, and each of his moves gives value away
};

// A man must stand on the point.
ManAtWork work_of(const Game& game, Point man, const Judge& judge);

}  // namespace millwright
