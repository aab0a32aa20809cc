// The ways to solve puzzles, and what differs between them.
#pragma once

#include "text/key.hpp"

namespace millwright {

enum class Mode { daily, rated, theme, streak, rush, own, due, placement, assignment };
inline constexpr auto mode_names =
    names_of<Mode>("daily", "rated", "theme", "streak", "rush", "own", "due", "placement", "assignment");

struct ModeRules {
    std::optional<Key> title;    // none where the theme gives it
    std::optional<int> lives;    // so many failures end it
    std::optional<int> seconds;  // against the clock, it moves on by itself and explains nothing
    bool is_a_test = false;      // one try and no help, and explanations only at the end
    Key when_empty = "trainer.no-more";

    // A run gets harder as it goes on, and is not rated.
    constexpr bool is_a_run() const { return lives.has_value(); }
};

// In the order of Mode.
inline constexpr std::array<ModeRules, mode_names.names.size()> mode_rules{{
    {.title = "mode.daily"_key},
    {.title = "mode.rated"_key},
    {},
    {.title = "mode.streak"_key, .lives = 1},
    {.title = "mode.rush"_key, .lives = 3, .seconds = 180},
    {.title = "mode.own"_key, .when_empty = "trainer.no-own"},
    {.title = "mode.due"_key, .when_empty = "trainer.none-due"},
    {.title = "mode.placement"_key, .is_a_test = true},
    {.title = "mode.assignment"_key},
}};

constexpr const ModeRules& rules_of(Mode mode) { return mode_rules[static_cast<std::size_t>(mode)]; }
constexpr bool is_run(Mode mode) { return rules_of(mode).is_a_run(); }

}  // namespace millwright
