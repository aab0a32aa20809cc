#pragma once

#include "training/puzzle.hpp"

namespace millwright {

// From the coach's facts about the solver's moves, the most telling first. None, if it shows no idea.
ThemeTags themes_of(const Puzzle& puzzle, const Tables& tables);

// Games seldom hold these, so the generator looks through many with a quick test.
inline constexpr auto rare_themes = std::to_array<Theme>({Theme::sacrifice, Theme::zugzwang, Theme::junction});
bool promises(const Position& position, Theme rare_theme, const Tables& tables);

}  // namespace millwright
