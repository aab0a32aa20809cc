// The rules by which a record was played.
#pragma once

#include "notation/reader/written_game.hpp"
#include "notation/set_aside.hpp"

namespace millwright {

// Takes a Variant or Rules tag. Returns whether it named house rules, which then need no tag.
bool take_rules(WrittenGame& game, const std::string& name, std::string_view value, int line);

// Sanmill calls all but its usual rules "Custom". The moves may show which they were.
void settle_custom_rules(WrittenGame& game, SetAsides& rest);

}  // namespace millwright
