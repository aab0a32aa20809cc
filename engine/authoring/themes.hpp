// What a puzzle is about, and whether it is about anything.
#pragma once

#include "content/puzzle.hpp"

namespace millwright {

// From the coach's facts about the moves that the solver plays, the most telling first.
ThemeTags themes_of(const Puzzle& puzzle, const Judge& judge);
bool names_an_idea(const ThemeTags& themes);

// Its first move only blocks a mill, or closes one where any man will do.
bool is_routine(const Puzzle& puzzle);
// Every move keeps the win, so all that it asks is to be quick.
bool tests_only_speed(const Puzzle& puzzle, const Judge& judge);

// Games seldom hold these, so the generator looks through many with a quick test.
inline constexpr auto rare_themes = std::to_array<Theme>({Theme::sacrifice, Theme::zugzwang, Theme::junction});
bool promises(const Position& position, Theme rare_theme, const Judge& judge);

}  // namespace millwright
