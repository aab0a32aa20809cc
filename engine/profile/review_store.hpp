#pragma once

#include "coach/review.hpp"
#include "profile/store.hpp"

namespace millwright {

// Names a move by all the moves that led to it, so it stays the same as a tree grows or is reordered.
enum class MoveKey : std::int64_t {};
// One for each move.
std::vector<MoveKey> keys_of(const Game& line);

// The coach's reviews of the moves in the library. They go when their game does.
class ReviewStore {
public:
    struct Item {
        MoveKey key;
        int ply;
        const MoveReview* review;
    };

    explicit ReviewStore(Store& store) : store_(&store) {}

    // What another version of the coach made, or what makes no sense, is as good as missing.
    Reviews load(std::int64_t game, const Game& line);
    // A proven review is never replaced by an estimated one of the same coach.
    void save(std::int64_t game, std::span<const Item> items);

private:
    Store* store_;
};

}  // namespace millwright
