// The one move that the coach stands behind. Hints, the tutor, reviews and Explore all ask here, so they agree.
#pragma once

#include "search/perfect.hpp"
#include "search/search.hpp"

namespace millwright {

inline constexpr std::uint64_t advice_nodes = 150'000;

struct Advice {
    SoundMoves sound;
    SearchResult search;  // of the move advised, without the game's history: `sound` has dealt with repetitions

    Move move() const { return search.best(); }
    Value value() const { return best_value(sound.values); }
};

// Empty when the tables do not know the position. The same game always gets the same advice.
std::optional<Advice> advise(const Game& game, const Tables& tables, const std::stop_token& stop = {});

// The advised move, unless the game is not won and another, as good by the search, is easier to follow up and harder to
// answer.
Move recommended(const Position& position, const Advice& advice, const Tables& tables,
                 const std::stop_token& stop = {});

// How the search rates a move beside the advised one.
SearchResult rate_beside(const Position& position, Move move, const Advice& advice, const std::stop_token& stop = {});

// What anyone can count: one for a man taken, or for a mill put off that cannot be stopped; less one if the opponent
// can then win a man for nothing, at once or by a fork.
int plain_gain(const Position& position, Move move);

// A search's line with each move after the first replaced by best play, where it is not that already.
// It keeps its length, unless the game is won sooner.
Moves as_best_play(Game game, const Moves& line, const Tables& tables, const std::stop_token& stop = {});

}  // namespace millwright
