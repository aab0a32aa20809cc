// What a record says about its game: the tags, the start and the result.
#pragma once

#include "notation/reader/written_game.hpp"
#include "notation/set_aside.hpp"

namespace millwright {

// What Millwright itself stored is never refused.
void take_tag(WrittenGame& game, const Entry& tag, bool is_ours, SetAsides& rest);
// `written` is its spelling. A game that has another result already gets a fault.
void take_result(WrittenGame& game, std::string_view result, std::string_view written, int line);
// The labels of its first two moves are the players' names.
void take_labels(WrittenGame& game, SetAsides& rest);
// A header that was not read as one, as on a web page, must not be passed over if it matters.
void check_the_header(WrittenGame& game, std::span<const Entry> remarks_above, int line);

}  // namespace millwright
