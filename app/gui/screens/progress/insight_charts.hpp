#pragma once

#include "gui/layout/item.hpp"
#include "insights/insights.hpp"

namespace millwright::gui {

// Where the errors fall, what became of the chances, and the trend.
Item insight_charts(const Insights& insights);

}  // namespace millwright::gui
