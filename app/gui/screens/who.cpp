#include "gui/screens/parts/common.hpp"

namespace millwright::gui {
namespace {

class WhoScreen final : public Screen {
public:
    explicit WhoScreen(const Path& data_folder) : names_(learners_in(data_folder)) {}

    // Or a learner would go on under the last one's name.
    bool is_modal() const override { return true; }

    void draw(Ui& ui, Rect area, Session& session, Navigator& navigator) override {
        const int count = static_cast<int>(names_.size()), across = count <= 4 ? 2 : 3;
        const int down = (count + across - 1) / across;
        const float pitch = 66;
        area = page_area(ui, area, (count <= 4 ? 400.F : 340.F) * static_cast<float>(across) + 60);
        Rect rect =
            panel(ui, Rect::around(area.centre(), area.w, std::min(area.h, 170 + pitch * static_cast<float>(down))));
        ui.label(rect.cut_top(40, 16), say("learners.title"), ui.title_font(), ui.palette.text, Align::centre);
        const Rect foot = rect.cut_bottom(40, 8);
        ui.scrolling("names", rect, [&](Column& column) {
            Rect row;
            for (int i = 0; const std::string& name : names_) {
                if (i % across == 0) row = column.take(pitch - 10, 10);
                Rect tile = row.column(i++ % across, across, 10);
                ui.fill(tile, ui.palette.well, 6);
                if (list_row(ui, "learner." + name, tile, name == session.learner()).clicked)
                    choose(name, session, navigator);
                tile = tile.inset(14, 0);
                draw_icon(ui, Icon::person, tile.cut_left(24, 12).centre(), 24, ui.palette.accent);
                ui.label(tile, shown_name(name), type::lesson.medium(), ui.palette.text);
            }
        });
        if (button(ui, Rect::around(foot.centre(), 220, foot.h), "learners.someone-new", Look::bare))
            navigator.open(Page::learners);
        if (ImGui::IsKeyPressed(ImGuiKey_Escape)) navigator.close_overlay();
    }

private:
    static void choose(const std::string& name, const Session& session, Navigator& navigator) {
        name == session.learner() ? navigator.close_overlay() : switch_learner(navigator, name);
    }

    std::vector<std::string> names_;
};

}  // namespace

void ask_who_is_learning(Navigator& navigator) {
    navigator.request([](Pages& pages) { pages.lay_over(std::make_unique<WhoScreen>(pages.session().data_folder())); });
}

void switch_learner(Navigator& navigator, std::string name) {
    navigator.request([name = std::move(name)](Pages& pages) {
        pages.change_learner([&](Session& session) { session.switch_learner(name); });
        pages.turn_to(Page::home);
    });
    resume_game(navigator, false);
}

}  // namespace millwright::gui
