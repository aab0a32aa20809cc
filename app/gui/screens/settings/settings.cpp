#include "gui/navigation/routes.hpp"
#include "gui/screens/settings/tables_section.hpp"
#include "gui/widgets/browser_parts.hpp"
#include "gui/widgets/choices.hpp"

namespace millwright::gui {
namespace {

constexpr std::array champion_clocks{1, 2, 5, 15, 60};

class SettingsScreen final : public Screen {
public:
    using Screen::Screen;

    void refresh(bool has_just_arrived) override {
        if (has_just_arrived) tables_ = {};
    }

    PageLayout view(const Presentation&) override {
        Choices<int> sizes, clocks;
        for (const int percent : text_sizes) sizes.emplace_back(say("ui.percent", {{"percent", percent}}), percent);
        for (const int seconds : champion_clocks)
            clocks.emplace_back(say("settings.seconds", {{"number", seconds}}), seconds);
        return PanelPage{
            720,
            {{.head = {row(
                  {text(say("page.settings"), style::title).filling(),
                   row({button("page.learners", navigator.opener(Page::learners), Look::outlined, Icon::person),
                        button("page.keys", navigator.opener(Page::keys))})})},
              .body = {stack({languages(), themes(), setting("settings.text", sizes, &Settings::text_percent),
                              setting("settings.view", each_of({"view", view_names}, view_names), &Settings::view),
                              text(say("settings.view-note"), style::caption),
                              setting("settings.champion", clocks, &Settings::champion_seconds)}),
                       stack({switch_for("settings.evaluation", &Settings::show_evaluation),
                              switch_for("settings.tutor", &Settings::tutor),
                              switch_for("settings.threats", &Settings::show_threats),
                              switch_for("settings.alerts", &Settings::alerts),
                              switch_for("settings.motion", &Settings::reduced_motion),
                              switch_for("settings.sound", &Settings::sound), reading_aloud()},
                             Gap::none),
                       tables_.show(navigator, session.table_keeper()), house_rules(), where_it_is_saved()}}}};
    }

private:
    static constexpr float title_width = 260;

    template <class T>
    Item setting(Key key, const Choices<T>& choices, T Settings::* member) {
        return labelled(say(key),
                        choice(std::string(key.name()), choices, profile().settings.get().*member, setter(member)),
                        title_width);
    }

    Item switch_for(Key key, bool Settings::* member) {
        return toggle(key, profile().settings.get().*member, flipper(member));
    }

    // Only a browser says what the system's is.
    Item themes() {
        Choices<std::optional<ColourScheme>> choices;
        if (navigator.browser()) choices.emplace_back(say("settings.system-language"), std::nullopt);
        choices.append_range(each_of({"look", scheme_names}, scheme_names));
        const auto chosen = profile().settings.get().scheme;
        return labelled(
            say("settings.theme"),
            choice("settings.theme", choices, chosen ? chosen : choices.front().second, setter(&Settings::scheme)),
            title_width);
    }

    Item reading_aloud() {
        if (!navigator.browser()) return {};
        return navigator.browser()->has_a_voice() ? switch_for("web.read-aloud", &Settings::read_aloud)
                                                  : text(say("web.no-voice"), style::note);
    }

    Item where_it_is_saved() {
        if (!navigator.browser())
            return text(say("settings.folder", {{"folder", session.data_folder().string()}}), style::note);
        return row({text(keeping_text(navigator.browser()->keeping()), style::note).filling().at_least(240),
                    export_button(navigator)});
    }

    // Each goes by its own name, so that whoever cannot read this one finds theirs.
    Item languages() {
        Choices<std::string> choices{{say("settings.system-language"), ""}};
        for (const LanguageOnOffer& language : session.languages()) choices.emplace_back(language.name, language.code);
        return labelled(say("settings.language"),
                        choice("settings.language", choices, session.chosen_language(),
                               [this](const std::string& code) { session.choose_language(code); }),
                        title_width);
    }

    Item house_rules() {
        const Rules rules = profile().settings.get().rules;
        return row(
            {text(rules.is_standard() ? say("house.standard-in-force") : say("house.in-force", {{"rules", rules}}))
                 .filling()
                 .at_least(200),
             button("page.house_rules", navigator.opener(Page::house_rules))});
    }

    TablesSection tables_;
};

}  // namespace

std::unique_ptr<Screen> make_settings_page(Navigator& navigator) { return std::make_unique<SettingsScreen>(navigator); }

}  // namespace millwright::gui
