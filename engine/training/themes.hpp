#pragma once

#include "training/puzzle.hpp"

namespace millwright {

// From the coach's facts about the solver's moves, the most telling first. None, if it shows no idea.
std::vector<std::string> themes_of(const Puzzle& puzzle, const Tables& tables);

// Games seldom hold these, so the generator looks through many with a quick test.
inline constexpr auto rare_themes = std::to_array<std::string_view>({"sacrifice", "zugzwang", "junction"});
bool promises(const Position& position, std::string_view rare_theme, const Tables& tables);

}  // namespace millwright
