#pragma once

#include "content/endings.hpp"
#include "profile/store.hpp"
#include "support/time.hpp"

namespace millwright {

struct EndingAttempt {
    EndingKind kind;
    int par = 0, moves = 0, take_backs = 0, hints = 0;
    bool finished = false;

    bool is_unaided() const { return finished && take_backs == 0 && hints == 0; }
    // One for finishing, two without help, and three within par as well.
    int stars() const { return !finished ? 0 : !is_unaided() ? 1 : moves > par ? 2 : 3; }
};

struct EndingRecord {
    int tries = 0, unaided = 0;
    Difficulty suggested =
        Difficulty::easy;  // one step up after two unaided in a row, and down after two that were not
};

class EndingStore {
public:
    explicit EndingStore(Store& store);

    void save(const EndingAttempt& attempt, const Position& position, Timestamp at);
    int attempts() const { return static_cast<int>(attempts_.size()); }
    EndingRecord record(Forces forces, EndingGoal goal) const;

private:
    Store* store_;
    std::vector<EndingAttempt> attempts_;
};

}  // namespace millwright
