// What is wrong with a repertoire, and what it lacks.
#pragma once

#include <stop_token>

#include "judge/judge.hpp"
#include "openings/repertoire.hpp"

namespace millwright {

// A move of the learner's that gives value away.
struct FlaggedMove {
    Game game;  // up to it
    Move move;
    Value after = Value::loss;  // for the learner
    Move instead;               // none if no sound move is known
    GameResults results;        // of the learner's games that came to this position
};

// A reply that has no answer yet.
struct RepertoireGap {
    Game game;         // with that reply
    double share = 0;  // of the games in which the learner keeps to the repertoire; an estimate
    Move proposal;     // none if no sound move is known
};

struct RepertoireAudit {
    int proven = 0, unproven = 0;      // of the learner's moves; what follows a flagged one is not counted
    std::vector<FlaggedMove> flagged;  // those that have lost most games first
    std::optional<RepertoireGap> gap;  // the likeliest, while men are placed

    bool flags(const Position& position, Move move) const;
};

// Without the tables, only the book can prove or flag a move.
RepertoireAudit audit(const Repertoire& repertoire, std::span<const PlayedOpening> own_games, const Book& book,
                      const Judge& judge, const std::stop_token& stop = {});

// The book's recommendation, or else the judge's. None if neither knows.
Move proposal_for(const Game& game, const Book& book, const Judge& judge);

// With the refutations of other moves, and cut short before a move that gives value away. Unchanged where the judge
// does not know.
OpeningLine proven(OpeningLine own_line, const Judge& judge);

}  // namespace millwright
