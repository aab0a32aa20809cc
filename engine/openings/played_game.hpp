// The library's games, as the study of openings needs them.
#pragma once

#include "rules/game.hpp"
#include "rules/value.hpp"

namespace millwright {

struct GameResults {
    int games = 0;  // unfinished ones too
    int wins = 0, draws = 0, losses = 0;

    void add(std::optional<Value> result) {
        ++games;
        if (result) ++(result == Value::win ? wins : result == Value::draw ? draws : losses);
    }
    void operator+=(const GameResults& more) {
        games += more.games, wins += more.wins, draws += more.draws, losses += more.losses;
    }
    bool operator==(const GameResults&) const = default;
};

// A move, with its mirror images, and how the games went in which it was played.
struct PlayedMove {
    Move move;
    GameResults for_white;
    GameResults for_the_player;  // whose games were asked for
};

// One player's game from the empty board, up to the end of placing.
struct PlayedOpening {
    Game game;
    Side side = Side::white;
    std::optional<Value> result;  // for that player
};

}  // namespace millwright
