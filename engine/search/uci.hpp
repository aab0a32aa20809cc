// The arguments of UCI's "position" and "go".
#pragma once

#include "search/search.hpp"

namespace millwright {

using Words = std::span<const std::string_view>;

Result<Game> read_uci_position(Words words);
Result<Limits> read_uci_limits(Words words, Milliseconds usual_time);

}  // namespace millwright
