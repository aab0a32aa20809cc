#pragma once

#include "gui/layout/item.hpp"
#include "profile/settings_store.hpp"

namespace millwright::gui {

// One switch for the help that comes unasked. Settings has its parts.
Item help_switch(SettingsStore& settings);

}  // namespace millwright::gui
