#pragma once

#include "gui/navigation/navigator.hpp"

namespace millwright::gui {

// Heads the page with the rules that hold on it, unless both they and the learner's own are the standard ones.
PageLayout with_its_rules(PageLayout layout, Navigator& navigator);

}  // namespace millwright::gui
