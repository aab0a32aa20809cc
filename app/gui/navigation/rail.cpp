#include "gui/navigation/rail.hpp"

#include "gui/widgets/buttons.hpp"
#include "gui/widgets/meters.hpp"
#include "gui/widgets/tables_card.hpp"

namespace millwright::gui {
namespace {

constexpr float bar_height = 52, low_rail_width = 76;

std::string rail_title(const PageInfo& info) {
    return group_of(info.page).size() > 1 ? say(info.page == Page::puzzles ? "group.puzzles"_key : "group.progress"_key)
                                          : title_of(info.page);
}

void draw_place(Ui& ui, Rect rect, const PageInfo& info, bool is_open, Navigator& navigator) {
    const Palette& palette = ui.palette;
    const bool has_title = ui.metrics.shape != Shape::narrow;
    const Touch touch = ui.touch("page." + std::string(info.name), rect);
    ui.mirror_as(Role::place, is_open);
    if (!has_title) ui.mention(rect, rail_title(info));
    if (touch.clicked) navigator.open(info.page);
    if (is_open || touch.hovered) ui.fill(rect, palette.card.faded(is_open ? 1 : 0.55F), 12);
    const Colour colour = is_open ? palette.accent : palette.secondary;
    draw_icon(ui, info.icon, rect.centre() - Vec{0, has_title ? 9.F : 0.F}, 22, colour);
    if (has_title)
        ui.label(rect.moved(0, std::min(16.F, rect.h / 2 - 10)), rail_title(info),
                 is_open ? type::caption.bold() : type::caption, colour, Align::centre);
    else if (touch.hovered && !is_open)
        tooltip(ui, {rect.right() + 10, rect.centre().y}, rail_title(info));
}

const PageInfo& open_place(const Navigator& navigator) { return group_of(navigator.pages().page()).front(); }

// On every page, so that a busy computer has a visible cause. Home has the words and the buttons.
void draw_build_progress(Ui& ui, Rect rect, Navigator& navigator) {
    const TableKeeper& keeper = navigator.session().leading_keeper();
    if (!keeper.under_way()) return;
    draw_progress_bar(ui, rect, keeper.progress());
    if (ui.metrics.is_for_fingers) return;
    const Touch touch = ui.touch("build-progress", rect.inset(0, -4), true, Reach::pointer_only);
    ui.mention(rect, getting_ready_line(keeper));
    if (touch.hovered) tooltip(ui, {rect.right() + 14, rect.centre().y}, getting_ready_line(keeper));
    if (touch.clicked) navigator.open(Page::home);
}

void draw_whole_rail(Ui& ui, Rect rect, Navigator& navigator) {
    const bool is_wide = ui.metrics.shape == Shape::wide;
    ui.fill(rect, ui.palette.rail);
    rect = rect.inset(is_wide ? 8 : 6, 12);
    const Vec logo = rect.cut_top(64, is_wide ? 16 : 4).centre();
    ui.fill(Rect::around(logo, 40, 40), ui.palette.accent, 11);
    draw_icon(ui, Icon::logo, logo, 25, ui.palette.on_accent);
    draw_build_progress(ui, Rect::around(logo + Vec{0, 28}, 40, 4), navigator);
    const auto is_on_the_rail = [](const PageInfo& info) { return info.rail == Rail::top || info.rail == Rail::foot; };
    const auto places = std::ranges::count_if(all_pages, is_on_the_rail);
    const float height = std::min(is_wide ? 60.F : 44.F, std::floor(rect.h / static_cast<float>(places)) - 3);
    Rect foot =
        rect.cut_bottom(height * static_cast<float>(std::ranges::count(all_pages, Rail::foot, &PageInfo::rail)));
    for (const PageInfo& info : all_pages)
        if (is_on_the_rail(info))
            draw_place(ui, info.rail == Rail::foot ? foot.cut_top(height) : rect.cut_top(height, 4), info,
                       open_place(navigator).page == info.page, navigator);
}

void draw_bar(Ui& ui, Rect rect, Navigator& navigator) {
    constexpr auto count = static_cast<int>(std::ranges::count(all_pages, Bar::place, &PageInfo::bar));
    static_assert(count <= 5);
    const bool is_below = ui.metrics.shape == Shape::upright;
    ui.fill(rect, ui.palette.rail);
    draw_build_progress(ui, {rect.x, rect.y, rect.w, 2}, navigator);
    rect = is_below ? Rect::around(rect.centre(), std::min(rect.w - 4, 560.F), rect.h - 6) : rect.inset(3, 8);
    const Page open = open_place(navigator).bar == Bar::place ? open_place(navigator).page : Page::more;
    const float pitch = rect.h / count;
    for (int number = 0; const PageInfo& info : all_pages)
        if (info.bar == Bar::place)
            draw_place(ui, is_below ? rect.column(number++, count, 0) : rect.cut_top(pitch).inset(0, 4), info,
                       info.page == open, navigator);
}

void draw_tab(Ui& ui, Rect rect, const PageInfo& info, Navigator& navigator) {
    const bool is_open = info.page == navigator.pages().page();
    const Touch touch = ui.touch("tab." + std::string(info.name), rect);
    ui.mirror_as(Role::choice, is_open);
    if (touch.clicked) navigator.open(info.page);
    rect = Rect::around(rect.centre(), rect.w - 4, 36);
    if (is_open || touch.hovered) ui.fill(rect, is_open ? ui.palette.accent_tint : ui.palette.rail, 18);
    if (is_open) ui.outline(rect, ui.palette.accent, 18);
    const Colour colour = is_open ? ui.palette.accent : ui.palette.secondary;
    const std::string title = title_of(info.page);
    const float icon_room = rect.w > 130 ? 26 : 0;
    const Font font = ui.control_font(title, type::body.medium(), rect.w - 16 - icon_room);
    rect = Rect::around(rect.centre(), std::min(rect.w - 8, ui.width_of(title, font) + icon_room), rect.h);
    if (icon_room > 0) draw_icon(ui, info.icon, rect.cut_left(18, 8).centre(), 17, colour);
    ui.label(rect, title, font, colour);
}

}  // namespace

void draw_rail(Ui& ui, Rect& area, Navigator& navigator) {
    switch (ui.metrics.shape) {
    case Shape::wide: return draw_whole_rail(ui, area.cut_left(80), navigator);
    case Shape::narrow: return draw_whole_rail(ui, area.cut_left(56), navigator);
    case Shape::low: return draw_bar(ui, area.cut_left(low_rail_width), navigator);
    case Shape::upright: return draw_bar(ui, area.cut_bottom(bar_height), navigator);
    }
}

Item page_tabs(Navigator& navigator) {
    const Pages& pages = navigator.pages();
    const auto group = group_of(pages.page());
    if (group.size() < 2 || pages.has_overlay() || pages.opened(pages.page())) return {};
    return measured([&navigator, group](const Ui& measures, float width) {
        const int count = static_cast<int>(group.size());
        return picture({std::min(width, 150.F * static_cast<float>(count)), std::max(36.F, measures.metrics.row)},
                       [&navigator, group, count](Ui& ui, Rect rect) {
                           for (int i = 0; i < count; ++i) draw_tab(ui, rect.column(i, count, 0), group[i], navigator);
                       });
    });
}

}  // namespace millwright::gui
