#include "gui/board/diagram.hpp"

#include "gui/board/in_words.hpp"
#include "gui/widgets/cards.hpp"

namespace millwright::gui {

Item man(Side side, float radius) {
    return picture({2 * radius + 2, 2 * radius + 2},
                   [=](Ui& ui, Rect rect) { draw_man(ui, rect.centre(), radius, side); });
}

Item value_mark(Value value) {
    return picture({22, 22}, [value](Ui& ui, Rect rect) { draw_value(ui, rect.centre(), 10, value); });
}

Item diagram(const Diagram& shown) {
    struct Square final : Widget {
        Diagram shown;

        explicit Square(const Diagram& what) : shown(what) {}
        float height(const Ui&, float width) const override { return width; }
        void draw(Ui& ui, Rect rect) const override {
            if (ui.mirror) ui.mention(rect, position_in_words(shown.position), Role::picture);
            if (!ui.in_view(rect)) return;
            const BoardPainter painter(ui, rect.cut_top(rect.w));
            painter.wood();
            painter.men(shown.position);
            painter.small_move(shown.better, ink::guide);
            painter.small_move(shown.played, ink::played);
            const Vec middle{rect.centre().x, rect.y - rect.w / 2};
            if (shown.was_solved) draw_result_badge(ui, middle, std::min(16.F, 0.085F * rect.w), *shown.was_solved);
        }
    };
    return Square(shown);
}

}  // namespace millwright::gui
