// A game as the library keeps it, played here or imported.
#pragma once

#include "notation/record.hpp"
#include "search/levels.hpp"
#include "support/time.hpp"

namespace millwright {

struct SavedGame {
    std::int64_t id = 0;  // 0 until saved
    int revision = 0;
    Timestamp started = 0;
    Game game;
    std::optional<Level> level;  // none when two people play
    Side learner = Side::white;
    std::uint64_t seed = 0;
    int hints = 0, undos = 0;
    std::optional<Outcome> outcome;
    std::optional<Record> imported;  // with its tags and comments

    static SavedGame from(Record record, Timestamp now);

    // By side.
    std::array<std::string, 2> players() const;
    // How it ended, in a sentence.
    std::string ending() const;
    // The side that the learner is known to have played.
    std::optional<Side> own_side() const { return level ? std::optional(learner) : std::nullopt; }
    Record record() const;
};

// A row of the library, read without replaying its game.
struct GameEntry {
    std::int64_t id;
    Timestamp started;
    std::array<std::string, 2> players;
    std::string result, about;
    int plies;
};

struct LevelRecord {
    int wins = 0, draws = 0, losses = 0, hints = 0;

    int games() const { return wins + draws + losses; }
};

}  // namespace millwright
