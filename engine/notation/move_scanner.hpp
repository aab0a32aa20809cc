// The one reader of how a move is spelt, for records, boards and the text mode. It knows no rules.
#pragma once

#include <optional>
#include <string>

#include "notation/letters.hpp"

namespace millwright {

enum class Points { lettered, numbered };

// Takes what is shaped like a point, such as "d6" or "h9", whether or not there is one.
std::optional<std::string> scan_point(Letters& letters, Points points = Points::lettered);

struct ScannedMove {
    std::string text;  // its points, joined by "-", "x" or nothing: "d6-d5xc3", "d6b6", or a capture alone, "xc3"
    std::string sign;  // "!?"
};

// Takes the longest move that stands next, if it ends where a word ends.
std::optional<ScannedMove> scan_move(Letters& letters, Points points = Points::lettered);
// Takes "(e5)" or "(xe5)", and gives "xe5". In a record only the rules tell this from a variation.
std::optional<std::string> scan_capture_in_brackets(Letters& letters);
// Takes "!?" or "$5".
std::optional<std::string> scan_sign(Letters& letters);

}  // namespace millwright
