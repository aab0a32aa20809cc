// Settings as the key and value pairs that are stored.
#pragma once

#include <map>

#include "profile/records.hpp"

namespace millwright {

using SettingsText = std::map<std::string, std::string, std::less<>>;

SettingsText to_text(Settings settings);
// A missing or unreadable value keeps its default.
Settings settings_from(const SettingsText& text);

}  // namespace millwright
