// Points and moves in a sentence.
#pragma once

#include <string>
#include <vector>

#include "rules/moves.hpp"
#include "rules/position.hpp"

namespace millwright {

std::string in_words(Point point);
std::string in_words(Move move);
std::string listed(PointSet points, Conjunction conjunction = Conjunction::all);
// "a7-d7-g7"
std::string line_text(PointSet line);
// One of its words begins with a point, as "d6" and "d6-d5" do.
bool names_a_point(std::string_view prose);

}  // namespace millwright
