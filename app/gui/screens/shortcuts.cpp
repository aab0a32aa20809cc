#include "gui/keys.hpp"
#include "gui/screens/parts/common.hpp"

namespace millwright::gui {
namespace {

void draw_key(Ui& ui, Column& column, const std::string& key, const std::string& meaning) {
    Rect row = column.take(30);
    chip(ui, {row.x, row.centre().y}, key, ui.palette.text, ui.palette.well);
    row.cut_left(132);
    ui.label(row, meaning, type::secondary, ui.palette.text);
}

class KeysScreen final : public Screen {
public:
    void draw(Ui& ui, Rect area, Session&, Navigator& navigator) override {
        Rect rect = panel(ui, page_area(ui, area, 900));
        const bool leaves = back_link(ui, rect.cut_top(22, 4), title_of(navigator.pages().came_from()));
        ui.label(rect.cut_top(40, 8), say("page.keys"), ui.title_font(), ui.palette.text);
        ui.scrolling("keys", rect, [&](Column& column) {
            ui.text(column, say("keys.typing"), type::body, ui.palette.text, 12);
            Column left(Rect{column.x, column.y, column.w, 0}.column(0, 2, 20));
            Column right(Rect{column.x, column.y, column.w, 0}.column(1, 2, 20));
            for (const char* key : {"tab", "press", "scroll", "pages", "paste", "escape", "sheet"})
                draw_key(ui, left, say_of("key", key), say_of("key-meaning", key));
            for (const Binding& binding : bindings())
                if (binding.action != Action::cancel)
                    draw_key(ui, right, ImGui::GetKeyName(binding.key), say_of("action", action_names[binding.action]));
            column.y = std::max(left.y, right.y);
        });
        if (leaves || ImGui::IsKeyPressed(ImGuiKey_Escape)) navigator.open(navigator.pages().came_from());
    }
};

}  // namespace

std::unique_ptr<Screen> make_keys_page(Session&) { return std::make_unique<KeysScreen>(); }

}  // namespace millwright::gui
