// What a profile stores.
#pragma once

#include <optional>

#include "search/levels.hpp"

namespace millwright {

using Timestamp = std::int64_t;  // seconds since 1970, UTC

enum class ThemeChoice { light, dark };
inline constexpr auto theme_names = names_of<ThemeChoice>("light", "dark");

struct Settings {
    ThemeChoice theme = ThemeChoice::light;
    bool show_evaluation = true;
    bool reduced_motion = false;
    bool offer_tables = true;
    bool two_people = false;
    Level level = Level::beginner;
    Side side = Side::white;
    int champion_seconds = 5;

    bool operator==(const Settings&) const = default;
};

struct LessonProgress {
    int step = 0;   // where to resume
    int slips = 0;  // in the run under way
    int stars = 0;  // the best so far; none until it is finished
};

struct PuzzleAttempt {
    std::int64_t id = 0;  // 0 until saved
    std::string puzzle;
    Timestamp at = 0;
    bool solved = false;
    int slips = 0, hints = 0;

    bool clean() const { return solved && slips == 0 && hints == 0; }
};

struct SavedGame {
    std::int64_t id = 0;  // 0 until saved
    Timestamp started = 0;
    Game game;
    std::optional<Level> level;  // none when two people play
    Side learner = Side::white;
    std::uint64_t seed = 0;
    int hints = 0, undos = 0;
    std::optional<Outcome> outcome;
};

struct LevelRecord {
    int wins = 0, draws = 0, losses = 0, hints = 0;

    int games() const { return wins + draws + losses; }
};

}  // namespace millwright
