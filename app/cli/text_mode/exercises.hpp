// Lessons and puzzles as text, for each command that leads to one.
#pragma once

#include "cli/text_mode/console.hpp"
#include "content/content.hpp"
#include "progress/schedule.hpp"

namespace millwright::cli {

Status go_through(Console& console, const Lesson& wanted, std::optional<int> step = {});
Status solve_puzzles(Console& console, std::shared_ptr<const Content> content, Workout workout);

}  // namespace millwright::cli
