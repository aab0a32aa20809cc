#pragma once

#include "profile/identity.hpp"
#include "search/levels.hpp"
#include "training/history.hpp"

namespace millwright {

enum class ColourScheme { light, dark, contrast };
inline constexpr auto scheme_names = names_of<ColourScheme>("light", "dark", "contrast");

struct Settings {
    ColourScheme scheme = ColourScheme::light;
    bool show_evaluation = true;
    bool tutor = false, show_threats = false;
    bool reduced_motion = false;
    bool sound = true;
    int text_percent = 100;
    bool offer_tables = true;
    bool two_people = false;
    Level level = Level::beginner;
    Side side = Side::white;
    int champion_seconds = 5;
    Challenge challenge = Challenge::fitting;
    Identity identity;

    bool operator==(const Settings&) const = default;
};

}  // namespace millwright
