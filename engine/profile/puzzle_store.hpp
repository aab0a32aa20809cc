#pragma once

#include <set>

#include "content/puzzle.hpp"
#include "profile/store.hpp"
#include "progress/history.hpp"
#include "rules/game.hpp"

namespace millwright {

// Attempts at puzzles, and the puzzles made from the learner's errors.
class PuzzleStore {
public:
    explicit PuzzleStore(Store& store);

    const History& history() const { return history_; }
    void save(const PuzzleAttempt& attempt);

    // Without those that were removed, and those whose game shows them to be somebody else's errors.
    const std::vector<Puzzle>& own() const { return own_; }
    // For when the learner's side has changed in some game.
    void reload_own();
    // One that is there already is left as it is, unless this one is proven and that is not. A removed one stays so.
    // Puzzles keep to the standard rules, so one from a game under house rules is left out.
    void save_own(const Puzzle& puzzle);
    // At the learner's wish, for good.
    void remove_own(const std::string& id);
    // It was no error after all.
    void retract_own(const std::string& id);
    // Retracts the puzzles about moves that the game no longer has.
    void retract_unplayed(std::int64_t game, const Game& moves);

private:
    Store* store_;
    History history_;
    std::vector<Puzzle> own_;
    std::set<std::string> removed_;
};

}  // namespace millwright
