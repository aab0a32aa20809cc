// Writes random games in the forms that the reader supports, with or without something that it cannot know.
#pragma once

#include "rules/game.hpp"
#include "support/random.hpp"

namespace millwright::testing {

struct MeantGame {
    Game game;
    std::string result = "*";
};

struct WrittenRecord {
    std::string text, form;
    std::vector<MeantGame> games;
    bool is_plain = true;  // nothing was added, and only one reading is possible
};

WrittenRecord random_record(Random& random);

}  // namespace millwright::testing
