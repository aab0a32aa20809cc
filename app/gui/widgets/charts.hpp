#pragma once

#include "gui/widgets/ui.hpp"

namespace millwright::gui {

struct Datum {
    std::string label;
    double value = 0;
    std::string figure;  // the value as it is written
};

// Upright bars from zero, each with its figure above and its label below. The tallest stands out.
void bar_chart(Ui& ui, Rect rect, const std::vector<Datum>& data);
// The same as points on a line. Labels are left out where they would touch.
void line_chart(Ui& ui, Rect rect, const std::vector<Datum>& data);

}  // namespace millwright::gui
