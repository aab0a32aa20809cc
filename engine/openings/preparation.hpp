// Where an opponent goes wrong while placing, and how to lead them there.
#pragma once

#include <stop_token>

#include "content/book.hpp"
#include "openings/played_game.hpp"

namespace millwright {

struct WeakSpot {
    Game game;  // sound on both sides up to their error, which ends it
    Move punishment;
    int errors = 0, visits = 0;  // the games in which they erred in that position, and all that came to it
};

// Of their games with one colour.
struct WeakSpots {
    int games = 0;
    int erred_first = 0;          // those in which they gave the draw away while placing
    std::vector<WeakSpot> spots;  // those that their habits are likeliest to reach first
};

// Nothing where the judge does not know.
std::optional<WeakSpots> weak_spots(std::span<const PlayedOpening> games, Side their_side, const Book& book,
                                    const Judge& judge, const std::stop_token& stop = {});

}  // namespace millwright
