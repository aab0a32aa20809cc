#pragma once

#include "gui/layout/item.hpp"
#include "profile/settings_store.hpp"

namespace millwright::gui {

// The tutor, the threats and the alerts, each to tick.
Item coaching_toggles(SettingsStore& settings);

}  // namespace millwright::gui
