// How far something has come.
#pragma once

#include "gui/widgets/text.hpp"

namespace millwright::gui {

Item stars(int earned, float size);
// A tick says that a step was got right, so a test has none.
Item step_dots(int current, int count, bool with_ticks);
Item progress_bar(double share);
void draw_progress_bar(Ui& ui, Rect rect, double share);
Item progress_ring(double share, const std::string& figure, float diameter);

enum class Segment { open, right, wrong };
// A bar in parts: solid where right, hollow where wrong.
Item segments(std::vector<Segment> parts);
// A square for each day, ticked if it counts. The last is today.
Item day_squares(std::vector<bool> days);

}  // namespace millwright::gui
