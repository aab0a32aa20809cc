// Two dozen sound, natural continuations after each of two moves, grown as far as they are asked for.
#pragma once

#include "coach/evidence/evidence.hpp"
#include "judge/natural_play.hpp"

namespace millwright {

struct MovePair {
    Game game;
    Move move, better;
    Move reply;  // to the move, if that is settled already

    const Position& position() const { return game.position(); }
    Move first_of(Branch branch) const { return branch == Branch::played ? move : better; }
};

class Continuations {
public:
    // Many of the better ones begin with `rivals`, the other good moves: what those share with the error is no cause.
    // Each line of the other branch copies its twin in `decisive` where it can, so that little differs by chance.
    Continuations(const MovePair& pair, const Moves& rivals, Branch decisive, const Judge& judge);

    void grow_to(int plies);
    const std::vector<Game>& of(Branch branch) const { return lines_[static_cast<int>(branch)]; }

    // Of those that begin with the branch's own move, the share that pass the test.
    double share(Branch branch, const auto& passes) const {
        int all = 0, passing = 0;
        for (const Game& line : of(branch))
            if (line.moves().front() == of(branch).front().moves().front()) ++all, passing += passes(line);
        return static_cast<double>(passing) / all;
    }

private:
    NaturalPlay play_;
    Branch decisive_;
    std::array<std::vector<Game>, 2> lines_;
};

// A game that has ended stays as it is.
inline const Position& board_at(const Game& line, int ply) { return line.positions()[std::min(ply, line.plies())]; }

}  // namespace millwright
