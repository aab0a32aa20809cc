#include "profile/settings_text.hpp"

#include "notation/notation.hpp"

namespace millwright {
namespace {

constexpr auto flag_names = names_of<bool>("no", "yes");

// Spells a number the way Names spells an enumeration.
struct Numbers {
    int least, most;

    std::string operator[](int number) const { return std::to_string(number); }
    std::optional<int> find(std::string_view text) const {
        return parse_number(text).transform([&](int number) { return std::clamp(number, least, most); });
    }
};

void for_each_setting(Settings& settings, const auto& visit) {
    visit("theme", settings.scheme, scheme_names);
    visit("show_evaluation", settings.show_evaluation, flag_names);
    visit("tutor", settings.tutor, flag_names);
    visit("show_threats", settings.show_threats, flag_names);
    visit("reduced_motion", settings.reduced_motion, flag_names);
    visit("sound", settings.sound, flag_names);
    visit("text_percent", settings.text_percent, Numbers{100, 200});
    visit("offer_tables", settings.offer_tables, flag_names);
    visit("two_people", settings.two_people, flag_names);
    visit("level", settings.level, level_names);
    visit("side", settings.side, side_names);
    visit("champion_seconds", settings.champion_seconds, Numbers{1, 600});
}

}  // namespace

SettingsText to_text(Settings settings) {
    SettingsText text;
    for_each_setting(settings, [&](const char* key, auto value, const auto& names) { text[key] = names[value]; });
    return text;
}

Settings settings_from(const SettingsText& text) {
    Settings settings;
    for_each_setting(settings, [&](const char* key, auto& value, const auto& names) {
        if (const auto found = text.find(key); found != text.end()) value = names.find(found->second).value_or(value);
    });
    return settings;
}

}  // namespace millwright
