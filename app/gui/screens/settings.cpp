#include "gui/keys.hpp"
#include "gui/screens/screen.hpp"
#include "gui/widgets/tables_card.hpp"

namespace millwright::gui {
namespace {

constexpr std::array champion_clocks{1, 2, 5, 15, 60};

std::optional<int> choice_row(Ui& ui, Column& column, const std::string& key, const std::vector<std::string>& labels,
                              int selected) {
    Rect row = column.take(40, 8);
    ui.label(row, say(key), type::body, ui.palette.text);
    return segmented(ui, key, row.cut_right(320), labels, selected);
}

void draw_choices(Ui& ui, Column& column, Settings& settings) {
    std::vector<std::string> themes, clocks;
    for (const std::string_view theme : theme_names.names) themes.push_back(say_of("look", theme));
    for (const int seconds : champion_clocks) clocks.push_back(say("settings.seconds", {{"number", seconds}}));
    if (const auto chosen = choice_row(ui, column, "settings.theme", themes, static_cast<int>(settings.theme)))
        settings.theme = theme_names.values()[*chosen];
    const auto clock = std::ranges::find(champion_clocks, settings.champion_seconds) - champion_clocks.begin();
    if (const auto chosen = choice_row(ui, column, "settings.champion", clocks, static_cast<int>(clock)))
        settings.champion_seconds = champion_clocks[*chosen];
    toggle(ui, column.take(40), "settings.evaluation", settings.show_evaluation);
    toggle(ui, column.take(40), "settings.tutor", settings.tutor);
    toggle(ui, column.take(40), "settings.threats", settings.show_threats);
    toggle(ui, column.take(40), "settings.motion", settings.reduced_motion);
}

void draw_keys(Ui& ui, Column& column) {
    ui.text(column, say("settings.keys"), type::subheading, ui.palette.text, 6);
    Rect row;
    for (int i = 0; const Binding& binding : bindings()) {
        if (i % 2 == 0) row = column.take(26);
        Rect cell = row.column(i++ % 2, 2, 20);
        chip(ui, {cell.x, cell.centre().y}, ImGui::GetKeyName(binding.key), ui.palette.text, ui.palette.well);
        cell.cut_left(96);
        ui.label(cell, say_of("action", action_names[binding.action]), type::secondary, ui.palette.secondary);
    }
}

class SettingsScreen final : public Screen {
public:
    void draw(Ui& ui, Rect area, Desk& desk) override {
        Rect rect = panel(ui, page_area(ui, area, 720));
        ui.label(rect.cut_top(40, 12), say("page.settings"), ui.title_font(), ui.palette.text);
        Settings settings = desk.profile.settings();
        ui.scrolling("settings", rect, [&](Column& column) {
            draw_choices(ui, column, settings);
            column.y += 8;
            tables_card(ui, column, desk.keeper, [&](Rect place) { draw_delete(ui, place, desk.keeper); });
            draw_keys(ui, column);
            divider(ui, column, 14);
            ui.text(column, say("settings.folder", {{"folder", desk.data_folder.string()}}), type::secondary,
                    ui.palette.secondary);
        });
        if (settings != desk.profile.settings()) desk.profile.save(settings);
    }

private:
    void draw_delete(Ui& ui, Rect rect, TableKeeper& keeper) {
        if (keeper.megabytes() == 0 && keeper.state() == TableKeeper::State::missing) return;
        const bool pressed = button(ui, rect, asking_ ? "keeper.really-delete" : "keeper.delete");
        if (pressed && asking_) keeper.remove();
        asking_ = pressed ? !asking_ : asking_ && ImGui::IsItemHovered();
    }

    bool asking_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_settings_screen() { return std::make_unique<SettingsScreen>(); }

}  // namespace millwright::gui
