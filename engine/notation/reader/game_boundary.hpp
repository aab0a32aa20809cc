// Whether a move goes on with a game or begins the next, where neither a result nor tags say so.
#pragma once

#include <memory>

#include "notation/reader/written_game.hpp"

namespace millwright {

// A source's entries, with a look ahead.
class EntryQueue {
public:
    explicit EntryQueue(std::unique_ptr<EntrySource> source) : source_(std::move(source)) {}

    // Null past the end.
    const Entry* peek(std::size_t ahead = 0);
    Entry pop();

private:
    std::unique_ptr<EntrySource> source_;
    Entries entries_;
};

// How far a written game has been played, so that no ply is played twice to find its end.
struct Playthrough {
    int plies = 0;
    std::optional<Position> position;  // none once a ply could not be played
};

enum class Boundary { none, new_game, unclear };
// For the move that is next in the queue.
Boundary boundary_between(const WrittenGame& game, Playthrough& played, EntryQueue& entries);

}  // namespace millwright
