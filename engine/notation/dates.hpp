#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace millwright {

// A record's date as YYYY-MM-DD: from "2026.8.7", "2026-08-07", "7.8.2026" or "7 Aug 2026", whatever follows. Empty if
// it is incomplete, does not exist, or could be read in two ways, as "07/08/2026" could.
std::optional<std::string> iso_date(std::string_view written);
// YYYY-MM-DD, as the language writes it.
std::string date_in_words(std::string_view iso);

}  // namespace millwright
