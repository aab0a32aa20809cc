#pragma once

#include "gui/widgets/ui.hpp"
#include "insights/insights.hpp"

namespace millwright::gui {

// Where the errors fall, what became of the chances, and the trend.
void insight_charts(Ui& ui, Column& column, const Insights& insights);

}  // namespace millwright::gui
