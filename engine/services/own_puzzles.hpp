// Puzzles made from the errors in the learner's games.
#pragma once

#include "services/services.hpp"

namespace millwright {

Puzzle puzzle_from(std::int64_t game, const Position& position, Move last_move, const MoveReview& error);
// The learner's clearest errors in the game as played; none unless it is known which side they played.
std::vector<Puzzle> puzzles_from(const SavedGame& saved, const Reviews& reviews);

// Has the tables check the puzzles that came from estimates. Each gets a proven answer, or goes if it was no error.
class PuzzleAuditor {
public:
    explicit PuzzleAuditor(const Services& services) : services_(services) { consult_tables(); }

    void consult_tables();
    void update();
    bool busy() const { return auditing_.pending(); }

private:
    struct Audit {
        std::string id;
        std::optional<Puzzle> corrected;
    };

    void start_batch();

    const Services& services_;
    std::vector<Puzzle> waiting_;
    Task<std::vector<Audit>> auditing_;
};

}  // namespace millwright
