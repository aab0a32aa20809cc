// How one learner has got on with one assignment. Only the first try at each item counts.
#pragma once

#include "content/assignment.hpp"
#include "progress/history.hpp"

namespace millwright {

struct ItemResult {
    AssignedItem item;
    std::optional<Success> success;  // empty until it is tried
    Move played;                     // if the try was one move

    bool is_missed() const { return success && success != Success::solved; }
};

struct Homework {
    AssignmentHeading heading;
    std::vector<ItemResult> items;

    int size() const { return static_cast<int>(items.size()); }
    int done() const {
        return static_cast<int>(
            std::ranges::count_if(items, [](const ItemResult& each) { return each.success.has_value(); }));
    }
    // At the first try, and without a hint.
    int right() const { return static_cast<int>(std::ranges::count(items, Success::solved, &ItemResult::success)); }
    bool is_finished() const { return done() == size(); }
};

}  // namespace millwright
