// Rules of thumb about positions, each defined so that the tables can measure how often it holds.
#pragma once

#include <span>
#include <stop_token>

#include "solver/tables.hpp"
#include "support/random.hpp"

namespace millwright {

// How often the outcome is met, in percent of the positions with the rule's pattern and of those without.
struct ThumbShares {
    int with = 0, without = 0;
};

struct ThumbRule {
    std::string_view name;
    // One try at a position of the kind that the rule speaks of. Empty if the try came out as another kind.
    std::optional<Position> (*sample)(Random&);
    bool (*applies)(const Position&);
    // Empty where the tables do not know.
    std::optional<bool> (*outcome)(const Position&, const Tables&);
    // So many are counted with the pattern and as many without, so that a rare pattern is measured as well as a common
    // one.
    int positions = 1000;

    // Made once, and then remembered. Empty without the tables, or when stopped.
    std::optional<ThumbShares> measured(const Tables& tables, const std::stop_token& stop = {}) const;
};

std::span<const ThumbRule> ending_rules();
std::span<const ThumbRule> middle_game_rules();
std::vector<std::string> thumb_rule_names();
// Null if there is none of that name.
const ThumbRule* find_thumb_rule(std::string_view name);

// For samples: so many men anywhere and none in hand, with White to move. Empty if the game would be over.
std::optional<Position> scattered_men(Random& random, int mover, int other);

// For outcomes.
std::optional<bool> mover_wins(const Position& position, const Tables& tables);
std::optional<bool> mover_loses(const Position& position, const Tables& tables);

}  // namespace millwright
