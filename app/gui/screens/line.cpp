#include "activity/line_activity.hpp"
#include "gui/screens/parts/common.hpp"
#include "gui/widgets/move_list.hpp"

namespace millwright::gui {
namespace {

class LineScreen final : public Screen {
public:
    explicit LineScreen(const Variation& variation) : line_(variation) {}

    Activity* activity() override { return &line_; }

    void draw(Ui& ui, Rect area, Session&, Navigator& navigator) override {
        LineActivity& line = line_;
        const Cursor& cursor = line.cursor();
        const StageLayout layout(ui, area);
        stage_.draw(ui, layout, line.board(), {{}, cursor.ply() < cursor.line().plies()});

        Rect rect = panel(ui, layout.panel);
        const bool leaves = back_link(ui, rect.cut_top(22, 8), say("line.back"));
        ui.label(rect.cut_top(36, 10), say("line.title"), ui.title_font(), ui.palette.text);
        const bool explores = button(ui, step_buttons(ui, rect.cut_bottom(40, 12), line), "review.explore",
                                     Look::outlined, Icon::compass);
        ui.scrolling("words", rect.cut_top(150, 4),
                     [&](Column& column) { feedback_card(ui, column, line.feedback()); });
        if (const auto ply = moves_.draw(ui, rect, cursor.line(), {.current = cursor.ply(), .clickable = true}))
            line.go_to(*ply);
        if (explores) open_explorer(navigator, cursor);
        if (leaves || ImGui::IsKeyPressed(ImGuiKey_Escape)) navigator.close_overlay();
    }

private:
    LineActivity line_;
    Stage stage_;
    MoveList moves_;
};

}  // namespace

void show_line(Navigator& navigator, const Variation& variation) {
    navigator.request([variation](Pages& pages) { pages.lay_over(std::make_unique<LineScreen>(variation)); });
}

}  // namespace millwright::gui
