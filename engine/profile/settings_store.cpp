#include "profile/settings_store.hpp"

#include <map>
#include <ranges>

#include "notation/notation.hpp"

namespace millwright {
namespace {

using SettingsText = std::map<std::string, std::string, std::less<>>;

constexpr auto flag_names = names_of<bool>("no", "yes");

// Spells a number the way Names spells an enumeration.
struct Numbers {
    int least, most;

    std::string operator[](int number) const { return std::to_string(number); }
    std::optional<int> find(std::string_view text) const {
        return parse_number(text).transform([&](int number) { return std::clamp(number, least, most); });
    }
};

struct OneToALine {
    std::string operator[](const std::vector<std::string>& lines) const { return joined(lines, "\n"); }
    std::optional<std::vector<std::string>> find(std::string_view text) const {
        return text | std::views::split('\n') | std::ranges::to<std::vector<std::string>>();
    }
};

struct AsWritten {
    std::string operator[](const std::string& text) const { return text; }
    std::optional<std::string> find(std::string_view text) const { return std::string(text); }
};

struct TimeControls {
    std::string operator[](std::optional<TimeControl> control) const { return control ? control->text() : ""; }
    std::optional<std::optional<TimeControl>> find(std::string_view text) const {
        return std::make_optional(TimeControl::parse(text));
    }
};

struct RuleLists {
    std::string operator[](Rules rules) const { return to_text(rules); }
    std::optional<Rules> find(std::string_view text) const { return parse_rules(text); }
};

struct Schemes {
    std::string operator[](std::optional<ColourScheme> scheme) const {
        return scheme ? std::string(scheme_names[*scheme]) : "";
    }
    std::optional<std::optional<ColourScheme>> find(std::string_view text) const {
        return std::make_optional(scheme_names.find(text));
    }
};

void for_each_setting(Settings& settings, const auto& visit) {
    visit("theme", settings.scheme, Schemes());
    visit("show_evaluation", settings.show_evaluation, flag_names);
    visit("tutor", settings.tutor, flag_names);
    visit("show_threats", settings.show_threats, flag_names);
    visit("reduced_motion", settings.reduced_motion, flag_names);
    visit("sound", settings.sound, flag_names);
    visit("read_aloud", settings.read_aloud, flag_names);
    visit("text_percent", settings.text_percent, Numbers{100, 200});
    visit("offer_tables", settings.offer_tables, flag_names);
    visit("rules", settings.rules, RuleLists());
    visit("two_people", settings.two_people, flag_names);
    visit("level", settings.against, opponent_names);
    visit("side", settings.side, side_names);
    visit("champion_seconds", settings.champion_seconds, Numbers{1, 600});
    visit("challenge", settings.challenge, challenge_names);
    visit("own_name", settings.identity.names, OneToALine());
    visit("own_side", settings.identity.unnamed, seat_names);
    visit("asked_for_name", settings.identity.asked_for_name, flag_names);
    visit("asked_for_side", settings.identity.asked_for_side, flag_names);
    visit("view", settings.view, view_names);
    visit("alerts", settings.alerts, flag_names);
    visit("rated", settings.rated, flag_names);
    visit("clock", settings.clock, TimeControls());
    visit("start_lesson", settings.start.lesson, AsWritten());
    visit("start_level", settings.start.against, opponent_names);
    visit("start_after_game", settings.start.last_game, Numbers{0, std::numeric_limits<int>::max()});
    visit("awaits_placing", settings.start.is_owed, flag_names);
    visit("sender", settings.sender, AsWritten());
    visit("signature", settings.signature, AsWritten());
    visit("language", settings.language, AsWritten());
}

SettingsText as_text(Settings settings) {
    SettingsText text;
    for_each_setting(settings,
                     [&](const char* key, const auto& value, const auto& names) { text[key] = names[value]; });
    return text;
}

}  // namespace

SettingsStore::SettingsStore(Store& store) : store_(&store) {
    SettingsText text;
    store.read("SELECT * FROM settings", {}, [&](const Row& row) { text[row.text("key")] = row.text("value"); });
    for_each_setting(settings_, [&](const char* key, auto& value, const auto& names) {
        if (const auto found = text.find(key); found != text.end()) value = names.find(found->second).value_or(value);
    });
    stored_ = settings_;
}

void SettingsStore::save(const Settings& settings) {
    if (settings == settings_ && settings == stored_) return;
    const SettingsText before = as_text(stored_);
    for (const auto& [key, value] : as_text(settings))
        if (before.at(key) != value) store_->put("settings", {{"key", key}, {"value", value}});
    settings_ = stored_ = settings;
}

}  // namespace millwright
