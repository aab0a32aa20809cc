#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace millwright {

// For comparing names and searching: equal for texts that differ only in case, or in how an accent is encoded.
std::string folded(std::string_view utf8);
// Folded too, for putting words in alphabetical order.
std::string without_accents(std::string_view utf8);
// The code of the control character that the text begins with, if it does. From 128 on, it takes two bytes.
std::optional<int> control_at(std::string_view utf8);
// As a reader counts them: an accent is part of its letter. A byte that is not UTF-8 counts as one.
std::size_t letters_in(std::string_view utf8);

}  // namespace millwright
