#pragma once

#include "profile/store.hpp"
#include "training/history.hpp"
#include "training/puzzle.hpp"

namespace millwright {

// Attempts at puzzles, and the puzzles made from the learner's errors.
class PuzzleStore {
public:
    explicit PuzzleStore(Store& store);

    const History& history() const { return history_; }
    void save(const PuzzleAttempt& attempt);

    const std::vector<Puzzle>& own() const { return own_; }
    // One that is there already is left as it is, unless this one is proven and that is not.
    void save_own(const Puzzle& puzzle);
    void remove_own(const std::string& id);

private:
    Store* store_;
    History history_;
    std::vector<Puzzle> own_;
};

}  // namespace millwright
