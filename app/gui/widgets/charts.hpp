#pragma once

#include "gui/layout/item.hpp"

namespace millwright::gui {

struct Datum {
    std::string label;
    double value = 0;
    std::string figure;  // the value as it is written
};

// Upright bars from zero, each with its figure above and its label below. The tallest stands out.
Item bar_chart(std::vector<Datum> data);
// The same as points on a line. Labels and figures are left out where they would touch.
Item line_chart(std::vector<Datum> data);
// Only the shape of at least two values, scaled to their range or to `least_range`.
Item curve(std::vector<float> values, float least_range);

}  // namespace millwright::gui
