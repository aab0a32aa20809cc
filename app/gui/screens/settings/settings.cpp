#include "gui/navigation/routes.hpp"
#include "gui/widgets/choices.hpp"
#include "gui/widgets/tables_card.hpp"

namespace millwright::gui {
namespace {

constexpr std::array champion_clocks{1, 2, 5, 15, 60};

class SettingsScreen final : public Screen {
public:
    using Screen::Screen;

    void refresh(bool has_just_arrived) override {
        if (has_just_arrived) is_asking_ = false;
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
              .body = {
                  stack({languages(),
                         setting("settings.theme", each_of({"look", scheme_names}, scheme_names), &Settings::scheme),
                         setting("settings.text", sizes, &Settings::text_percent),
                         setting("settings.view", each_of({"view", view_names}, view_names), &Settings::view),
                         text(say("settings.view-note"), style::caption),
                         setting("settings.champion", clocks, &Settings::champion_seconds)}),
                  stack({switch_for("settings.evaluation", &Settings::show_evaluation),
                         switch_for("settings.tutor", &Settings::tutor),
                         switch_for("settings.threats", &Settings::show_threats),
                         switch_for("settings.alerts", &Settings::alerts),
                         switch_for("settings.motion", &Settings::reduced_motion),
                         switch_for("settings.sound", &Settings::sound)},
                        Gap::none),
                  tables_card(session.table_keeper(), delete_button()),
                  text(say("settings.folder", {{"folder", session.data_folder().string()}}), style::note)}}}};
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

    // Each goes by its own name, so that whoever cannot read this one finds theirs.
    Item languages() {
        Choices<std::string> choices{{say("settings.system-language"), ""}};
        for (const LanguageOnOffer& language : session.languages()) choices.emplace_back(language.name, language.code);
        return labelled(say("settings.language"),
                        choice("settings.language", choices, session.chosen_language(),
                               [this](const std::string& code) { session.choose_language(code); }),
                        title_width);
    }

    // Cancel lies where Delete was, so that a double click deletes nothing.
    Item delete_button() {
        const TableKeeper& keeper = session.table_keeper();
        if (keeper.megabytes() == 0 && (keeper.state() == TableKeeper::State::missing || keeper.uses_shared_copy()))
            return {};
        if (!is_asking_) return button("keeper.delete", [this] { is_asking_ = true; });
        const auto remove = [this] {
            is_asking_ = false;
            with_the_pin(navigator, [this] { session.table_keeper().remove(); });
        };
        return stack({button("files.cancel", [this] { is_asking_ = false; }),
                      button("keeper.really-delete", remove, Look::filled)});
    }

    bool is_asking_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_settings_page(Navigator& navigator) { return std::make_unique<SettingsScreen>(navigator); }

}  // namespace millwright::gui
