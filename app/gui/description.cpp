#include "gui/description.hpp"

#include <nlohmann/json.hpp>

namespace millwright::gui {

std::string Description::to_json() const {
    nlohmann::json object{{"frame", frame}, {"settled", settled}, {"page", page},    {"position", position},
                          {"focus", focus}, {"texts", texts},     {"arrows", arrows}};
    for (const auto& [name, at] : targets) object["targets"][name] = {std::lround(at.x), std::lround(at.y)};
    return object.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace millwright::gui
