// Puzzles made from the errors in the learner's games.
#pragma once

#include "activity/activity.hpp"

namespace millwright {

// The learner's clearest errors in the main line, or both sides' if it is not known which they played.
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
