#include "gui/keys.hpp"
#include "gui/screens/parts/common.hpp"
#include "gui/widgets/tables_card.hpp"

namespace millwright::gui {
namespace {

constexpr std::array champion_clocks{1, 2, 5, 15, 60};

std::optional<int> choice_row(Ui& ui, Column& column, const std::string& key, const std::vector<std::string>& labels,
                              int selected) {
    Rect row = column.take(40, 8);
    const Rect choices = row.cut_right(360, 8);
    ui.label(row, say(key), ui.control_font(say(key), type::body, row.w), ui.palette.text);
    return segmented(ui, key, choices, labels, selected);
}

// Each language goes by its own name, so that whoever cannot read this one finds theirs.
void draw_languages(Ui& ui, Column& column, const Session& session, Navigator& navigator) {
    constexpr std::ptrdiff_t across = 3;
    std::vector<std::string> codes{""}, names{say("settings.system-language")};
    for (const LanguageOnOffer& language : session.languages()) {
        codes.push_back(language.code);
        names.push_back(language.name);
    }
    const auto current = std::ranges::find(codes, session.chosen_language()) - codes.begin();
    for (std::ptrdiff_t first = 0; first < std::ssize(names); first += across) {
        const std::vector row(names.begin() + first, names.begin() + std::min(first + across, std::ssize(names)));
        const auto selected = static_cast<int>(current - first);
        const auto chosen = first == 0 ? choice_row(ui, column, "settings.language", row, selected)
                                       : segmented(ui, "languages-from-" + std::to_string(first),
                                                   column.take(40, 8).cut_right(360), row, selected);
        if (!chosen || *chosen == selected) continue;
        navigator.request([code = codes[first + *chosen]](Pages& pages) { pages.change_language(code); });
        resume_game(navigator, false);
    }
}

void draw_choices(Ui& ui, Column& column, Settings& settings) {
    std::vector<std::string> schemes, sizes, clocks, views;
    for (const std::string_view view : view_names.names) views.push_back(say_of("view", view));
    for (const int percent : text_sizes) sizes.push_back(say("ui.percent", {{"percent", percent}}));
    for (const std::string_view scheme : scheme_names.names) schemes.push_back(say_of("look", scheme));
    for (const int seconds : champion_clocks) clocks.push_back(say("settings.seconds", {{"number", seconds}}));
    if (const auto chosen = choice_row(ui, column, "settings.theme", schemes, static_cast<int>(settings.scheme)))
        settings.scheme = scheme_names.values()[*chosen];
    const auto size = std::ranges::find(text_sizes, settings.text_percent) - text_sizes.begin();
    if (const auto chosen = choice_row(ui, column, "settings.text", sizes, static_cast<int>(size)))
        settings.text_percent = text_sizes[*chosen];
    if (const auto chosen = choice_row(ui, column, "settings.view", views, static_cast<int>(settings.view)))
        settings.view = view_names.values()[*chosen];
    ui.text(column, say("settings.view-note"), type::caption, ui.palette.secondary, 10);
    const auto clock = std::ranges::find(champion_clocks, settings.champion_seconds) - champion_clocks.begin();
    if (const auto chosen = choice_row(ui, column, "settings.champion", clocks, static_cast<int>(clock)))
        settings.champion_seconds = champion_clocks[*chosen];
    toggle(ui, column.take(40), "settings.evaluation", settings.show_evaluation);
    toggle(ui, column.take(40), "settings.tutor", settings.tutor);
    toggle(ui, column.take(40), "settings.threats", settings.show_threats);
    toggle(ui, column.take(40), "settings.alerts", settings.alerts);
    toggle(ui, column.take(40), "settings.motion", settings.reduced_motion);
    toggle(ui, column.take(40), "settings.sound", settings.sound);
}

class SettingsScreen final : public Screen {
public:
    void draw(Ui& ui, Rect area, Session& session, Navigator& navigator) override {
        Rect rect = panel(ui, page_area(ui, area, 720));
        Rect head = rect.cut_top(40, 12);
        if (button(ui, head.cut_right(190), "page.keys")) navigator.open(Page::keys);
        if (button(ui, head.cut_right(10 + 130).cut_left(130), "page.learners", Look::outlined, Icon::person))
            navigator.open(Page::learners);
        ui.label(head, say("page.settings"), ui.title_font(), ui.palette.text);
        Settings settings = session.profile().settings.get();
        ui.scrolling("settings", rect, [&](Column& column) {
            draw_languages(ui, column, session, navigator);
            draw_choices(ui, column, settings);
            session.profile().settings.save(settings);
            column.y += 8;
            tables_card(ui, column, session.keeper(), [&](Rect place) { draw_delete(ui, place, session.keeper()); });
            ui.text(column, say("settings.folder", {{"folder", session.data_folder().string()}}), type::secondary,
                    ui.palette.secondary);
        });
    }

private:
    void draw_delete(Ui& ui, Rect rect, TableKeeper& keeper) {
        if (keeper.megabytes() == 0 && (keeper.state() == TableKeeper::State::missing || keeper.uses_shared_copy()))
            return;
        const bool pressed =
            button(ui, rect, {"keeper.delete", say(asking_ ? "keeper.really-delete" : "keeper.delete")});
        if (pressed && asking_) keeper.remove();
        asking_ =
            pressed ? !asking_ : asking_ && (ImGui::IsItemHovered() || ui.focus.holds(ImGui::GetID("keeper.delete")));
    }

    bool asking_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_settings_page(Session&) { return std::make_unique<SettingsScreen>(); }

}  // namespace millwright::gui
