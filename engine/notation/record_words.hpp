// What the single words of a record mean, in a main line and in a variation alike.
#pragma once

#include "rules/game_tree.hpp"

namespace millwright {

bool is_made_of(std::string_view text, std::string_view letters);
bool is_count(std::string_view word);
bool is_result(std::string_view word);
std::string_view without_sign(std::string_view word);
// The "!?" that ends a word, if any.
std::string sign_of(std::string_view word);
// For a word such as "$2": its sign, which is empty for the many that have none.
std::optional<std::string_view> glyph_sign(std::string_view word);

// Shaped like "d6" or "h9-d5xc3", whether or not such points exist.
bool is_lettered_move(std::string_view word);
// PlayOK numbers the points 1 to 24 in reading order.
std::string lettered(std::string_view word);

}  // namespace millwright
