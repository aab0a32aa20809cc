#include "gui/keys.hpp"
#include "gui/screens/parts/common.hpp"
#include "gui/screens/parts/learners_card.hpp"
#include "gui/widgets/tables_card.hpp"

namespace millwright::gui {
namespace {

constexpr std::array champion_clocks{1, 2, 5, 15, 60};
constexpr std::array text_sizes{100, 115, 130, 150};

std::optional<int> choice_row(Ui& ui, Column& column, const std::string& key, const std::vector<std::string>& labels,
                              int selected) {
    Rect row = column.take(40, 8);
    ui.label(row, say(key), type::body, ui.palette.text);
    return segmented(ui, key, row.cut_right(360), labels, selected);
}

void draw_choices(Ui& ui, Column& column, Settings& settings) {
    std::vector<std::string> schemes, sizes, clocks;
    for (const int percent : text_sizes) sizes.push_back(say("ui.percent", {{"percent", percent}}));
    for (const std::string_view scheme : scheme_names.names) schemes.push_back(say_of("look", scheme));
    for (const int seconds : champion_clocks) clocks.push_back(say("settings.seconds", {{"number", seconds}}));
    if (const auto chosen = choice_row(ui, column, "settings.theme", schemes, static_cast<int>(settings.scheme)))
        settings.scheme = scheme_names.values()[*chosen];
    const auto size = std::ranges::find(text_sizes, settings.text_percent) - text_sizes.begin();
    if (const auto chosen = choice_row(ui, column, "settings.text", sizes, static_cast<int>(size)))
        settings.text_percent = text_sizes[*chosen];
    const auto clock = std::ranges::find(champion_clocks, settings.champion_seconds) - champion_clocks.begin();
    if (const auto chosen = choice_row(ui, column, "settings.champion", clocks, static_cast<int>(clock)))
        settings.champion_seconds = champion_clocks[*chosen];
    toggle(ui, column.take(40), "settings.evaluation", settings.show_evaluation);
    toggle(ui, column.take(40), "settings.tutor", settings.tutor);
    toggle(ui, column.take(40), "settings.threats", settings.show_threats);
    toggle(ui, column.take(40), "settings.motion", settings.reduced_motion);
    toggle(ui, column.take(40), "settings.sound", settings.sound);
}

class SettingsScreen final : public Screen {
public:
    void draw(Ui& ui, Rect area, Session& session, Navigator& navigator) override {
        Rect rect = panel(ui, page_area(ui, area, 720));
        Rect head = rect.cut_top(40, 12);
        if (button(ui, head.cut_right(190), "page.keys")) navigator.open(Page::keys);
        ui.label(head, say("page.settings"), ui.title_font(), ui.palette.text);
        Settings settings = session.profile().settings.get();
        ui.scrolling("settings", rect, [&](Column& column) {
            draw_choices(ui, column, settings);
            session.profile().settings.save(settings);
            column.y += 8;
            tables_card(ui, column, session.keeper(), [&](Rect place) { draw_delete(ui, place, session.keeper()); });
            learners_.draw(ui, column, session, navigator);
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

    LearnersCard learners_;
    bool asking_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_settings_page(Session&) { return std::make_unique<SettingsScreen>(); }

}  // namespace millwright::gui
