#include "gui/layout/panel.hpp"

#include "gui/layout/scroll.hpp"

namespace millwright::gui {
namespace {

constexpr float least_middle = 150, least_middle_when_cramped = 300;
constexpr float least_width_for_a_picture_beside = 560;

Vec padding_of(const Metrics& metrics) {
    return {metrics.padding, std::min(metrics.padding, metrics.is_cramped() ? 8.F : 24.F)};
}

Item main_buttons(const Ui& ui, const Panel& panel) {
    Items lines;
    for (const Item& line : panel.actions) lines.push_back(at_least_high(line, ui.height_for(ui.metrics.button)));
    return stack(std::move(lines));
}

Gap gap_within(const Ui& ui) { return ui.metrics.is_small ? Gap::usual : Gap::loose; }

Item flowing(const Ui& ui, const Panel& panel, const Item& above) {
    const Gap gap = gap_within(ui);
    const Item body = stack(panel.body, gap);
    return stack(
        {above, stack(panel.head, gap), panel.subject.empty() ? body : in_view_for(panel.subject, body, "subject"),
         stack(panel.tools), panel.above_the_list, unobtrusive(panel.list)},
        gap);
}

// Cuts the picture's place from the rectangle, or returns the picture as an item to stand above the rest.
Item place_picture(Ui& ui, Rect& rect, const Item& square) {
    if (!square) return {};
    if (rect.w >= least_width_for_a_picture_beside && rect.w > rect.h) {
        const float side = std::min(rect.h, std::max(least_board, rect.w * 0.46F));
        square.draw(ui, Rect::around(rect.cut_left(side, 1.8F * ui.metrics.gap).centre(), side, side));
        return {};
    }
    const float side = std::max(least_board, std::min(rect.w, rect.h / 2));
    return picture({0, side + 4}, [square, side](Ui& inner, Rect place) {
        square.draw(inner, Rect::around(place.centre(), side, side));
    });
}

void draw_middle(Ui& ui, Rect rect, const Panel& panel) {
    const Item body = stack(panel.body, gap_within(ui));
    const float gap = size_of(Gap::usual, ui.metrics), least_list = (ui.metrics.is_small ? 2.F : 3.F) * ui.metrics.row;
    const float wanted = std::max(body.height(ui, rect.w) + 1, panel.has_steady_list ? rect.h / 2 : 0);
    const float heading = panel.above_the_list.height(ui, rect.w);
    const float most = rect.h - heading - (panel.list ? least_list + gap : 0);
    const Rect place = body || !panel.list
                           ? rect.cut_top(panel.list ? std::min(wanted, most) : most, panel.above_the_list ? 0 : gap)
                           : Rect();
    draw_scrolling(ui, panel.tab, place, panel.subject.empty() ? body : in_view_for(panel.subject, body, "subject"));
    panel.above_the_list.draw(ui, rect.cut_top(heading));
    draw_scrolling(ui, "list", rect, panel.list);
}

}  // namespace

void draw_raised(Ui& ui, Rect rect) {
    ui.shadow(rect, 16);
    ui.fill(rect, ui.palette.card, 16);
    ui.outline(rect, ui.palette.hairline, 16);
}

Item raised(Item item) {
    return measured(
        [item = std::move(item)](const Ui& ui, float) { return padded(item, padding_of(ui.metrics), draw_raised); });
}

Item unfolded(const Panel& panel) {
    return raised(measured([panel](const Ui& ui, float) {
        return stack({panel.always, flowing(ui, panel, {}), main_buttons(ui, panel)}, gap_within(ui));
    }));
}

void draw_panel(Ui& ui, Rect rect, const Panel& panel) {
    const float gap = size_of(gap_within(ui), ui.metrics);
    const Vec padding = panel.kind == Panel::Kind::bare ? Vec{4, 0} : padding_of(ui.metrics);
    if (panel.kind == Panel::Kind::dialog)
        rect = Rect::around(rect.centre(), rect.w, std::min(rect.h, unfolded(panel).height(ui, rect.w) + 2));
    if (panel.kind != Panel::Kind::bare) draw_raised(ui, rect);
    rect = rect.inset(padding.x, padding.y);
    const Item above = place_picture(ui, rect, panel.picture);
    if (panel.always) panel.always.draw(ui, rect.cut_top(panel.always.height(ui, rect.w), gap));

    const Item all = flowing(ui, panel, above), actions = main_buttons(ui, panel);
    const auto room_for = [&](const Item& item) { return item ? item.height(ui, rect.w) + gap : 0; };
    if (panel.kind == Panel::Kind::centred)
        rect =
            Rect::around(rect.centre(), rect.w, std::min(rect.h, room_for(all) + room_for(actions) + ui.metrics.gap));
    if (room_for(actions) > 0.6F * rect.h) return draw_scrolling(ui, panel.tab, rect, stack({all, actions}));

    // From the top down, which is the order of Tab.
    const Item head = stack({above, stack(panel.head, gap_within(ui))}, gap_within(ui)), tools = stack(panel.tools);
    const Rect buttons = actions ? rect.cut_bottom(actions.height(ui, rect.w), gap) : Rect();
    const float middle = rect.h - room_for(head) - room_for(tools) - room_for(panel.above_the_list);
    if (middle < (ui.metrics.is_for_fingers ? least_middle_when_cramped : least_middle)) {
        draw_scrolling(ui, panel.tab, rect, all);
    } else {
        if (head) head.draw(ui, rect.cut_top(head.height(ui, rect.w), gap));
        const Rect below = tools ? rect.cut_bottom(tools.height(ui, rect.w), gap) : Rect();
        draw_middle(ui, rect, panel);
        tools.draw(ui, below);
    }
    actions.draw(ui, buttons);
}

}  // namespace millwright::gui
