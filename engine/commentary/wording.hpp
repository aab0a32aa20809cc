// What the files that put reasons into words have in common.
#pragma once

#include "commentary/fact_text.hpp"
#include "notation/notation.hpp"

namespace millwright {

struct Worded {
    std::string kind, text;
    PointSet points;  // all that the text names
    Marks marks;
};

inline PointSet points_of_move(Move move) { return PointSet(move.from) | move.to | move.capture; }

inline std::string text_if_any(Move move) { return move.exists() ? in_words(move) : ""; }

Worded worded(const reason::Planned& planned);
Worded worded(const reason::Parries& parries);

}  // namespace millwright
