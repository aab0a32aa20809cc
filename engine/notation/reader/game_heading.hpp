// What a record says about its game: the tags, the start and the result.
#pragma once

#include "notation/reader/written_game.hpp"

namespace millwright {

// Returns what it displaced or must remark on. What Millwright itself stored is never refused.
std::optional<SetAside> take_tag(WrittenGame& game, const Entry& tag, bool is_ours);
// `written` is its spelling. A game that has another result already gets a fault.
void take_result(WrittenGame& game, std::string_view result, std::string_view written, int line);

}  // namespace millwright
