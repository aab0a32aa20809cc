#include "gui/description.hpp"

#include <nlohmann/json.hpp>

namespace millwright::gui {

std::vector<std::string> Description::layout_faults() const {
    std::vector<std::string> faults;
    for (auto one = inscriptions.begin(); one != inscriptions.end(); ++one) {
        if (one->is_cut) faults.push_back("cut: " + one->text);
        for (auto other = inscriptions.begin(); other != one; ++other)
            if (const Rect both = one->place.within(other->place); both.w > 1 && both.h > 1)
                faults.push_back("overlap: " + other->text + " | " + one->text);
    }
    if (!is_for_fingers) return faults;
    for (const auto& [name, size] : target_sizes)
        if (size < least_target - 0.05F) faults.push_back("small target: " + name);
    // Fonts come in whole pixels.
    if (smallest_text < least_text_size - 0.5F) faults.emplace_back("small text");
    return faults;
}

std::string Description::to_json() const {
    nlohmann::json object{{"frame", frame}, {"clicks", clicks},     {"settled", settled},
                          {"page", page},   {"position", position}, {"focus", focus},
                          {"texts", texts}, {"arrows", arrows},     {"layout_faults", layout_faults()}};
    for (const auto& [name, at] : targets) object["targets"][name] = {std::lround(at.x), std::lround(at.y)};
    return object.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace millwright::gui
