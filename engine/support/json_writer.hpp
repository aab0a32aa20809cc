#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

namespace millwright {

// Laid out for people to edit: whatever fits on a line stays on one.
std::string tidy_json(const nlohmann::ordered_json& document);

}  // namespace millwright
