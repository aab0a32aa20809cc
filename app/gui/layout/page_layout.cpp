#include "gui/layout/page_layout.hpp"

#include "gui/layout/scroll.hpp"

namespace millwright::gui {
namespace {

constexpr float players_height = 36, least_width_for_two_panels = 700;

// Both players in one line, which gives way to a notice: on a small board that would hide men.
void draw_players(Ui& ui, Rect& area, const BoardParts& stage) {
    const Rect line = area.cut_top(std::max(players_height, stage.notice.height(ui, area.w)), 4);
    if (stage.notice) return stage.notice.draw(ui, line);
    stage.below.draw(ui, line.column(0, 2, 8));
    stage.above.draw(ui, line.column(1, 2, 8));
}

void draw_between_players(Ui& ui, Rect board, float tray, float gap, const BoardParts& stage) {
    stage.above.draw(ui, {board.x, board.y - gap - tray, board.w, tray});
    stage.below.draw(ui, {board.x, board.bottom() + gap, board.w, tray});
    stage.board.draw(ui, board);
    draw_notice_on(ui, board, stage.notice);
}

Rect draw_beside(Ui& ui, Rect area, const BoardParts& stage) {
    const bool is_wide = ui.metrics.shape == Shape::wide;
    const float tray = is_wide ? 42 : 32, tray_gap = is_wide ? 17 : 12;
    const float gauge = is_wide ? 28 : 16, gauge_gap = is_wide ? 12 : 8;
    const float panel_gap = is_wide ? 32 : 16, narrowest_panel = is_wide ? 448 : 340;
    area = area.inset(ui.metrics.margin);
    const float beside = gauge + gauge_gap + panel_gap;
    const float side = std::max(160.F, std::min(area.h - 2 * (tray + tray_gap) - 2, area.w - beside - narrowest_panel));
    const float panel = std::clamp(area.w - beside - side, narrowest_panel, 480.F);
    const Rect board{area.x + (area.w - beside - side - panel) / 2 + gauge + gauge_gap, area.centre().y - side / 2,
                     side, side};
    stage.gauge.draw(ui, {board.x - gauge_gap - gauge, board.y, gauge, side});
    draw_between_players(ui, board, tray, tray_gap, stage);
    return {board.right() + panel_gap, area.y, panel, area.h};
}

void draw_with_a_thin_gauge(Ui& ui, Rect board, const BoardParts& stage) {
    stage.gauge.draw(ui, {board.x - 9, board.y, 6, board.h});
    stage.board.draw(ui, board);
}

Rect draw_low(Ui& ui, Rect area, const BoardParts& stage) {
    area = area.inset(ui.metrics.margin);
    area.cut_left(6);
    const float side = std::min(area.h, 0.55F * area.w);
    draw_with_a_thin_gauge(ui, Rect::around(area.cut_left(side, 10).centre(), side, side), stage);
    draw_players(ui, area, stage);
    return area;
}

Rect draw_filling(Ui& ui, Rect area, const BoardParts& stage) {
    constexpr float panel = 250;
    area = area.inset(ui.metrics.margin);
    const float side = std::min(area.h, area.w - panel - ui.metrics.gap);
    area = Rect::around(area.centre(), std::min(area.w, side + ui.metrics.gap + 1.4F * panel), area.h);
    stage.board.draw(ui, Rect::around(area.cut_left(side, ui.metrics.gap).centre(), side, side));
    draw_players(ui, area, stage);
    return area;
}

Rect draw_upright(Ui& ui, Rect area, const BoardParts& stage) {
    const float margin = ui.metrics.margin;
    const float side = std::min(area.w - 3 * margin, std::max(least_board, 0.54F * area.h));
    const auto board_in = [&](Rect band) { return Rect::around(band.centre(), side, side); };
    area = area.inset(margin, ui.metrics.is_small ? 4 : margin);
    if (ui.metrics.is_small) {
        draw_with_a_thin_gauge(ui, board_in(area.cut_top(side, 6)), stage);
        draw_players(ui, area, stage);
        return area;
    }
    constexpr float tray = 42, gap = 12;
    const Rect board = board_in(area.cut_top(side + 2 * (tray + gap), gap));
    stage.gauge.draw(ui, {board.x - 24, board.y, 16, side});
    draw_between_players(ui, board, tray, gap, stage);
    return Rect::around(area.centre(), std::min(area.w, side + 120), area.h);
}

// Returns what is left for the panel, or nothing if two boards would be too small.
std::optional<Rect> draw_side_by_side(Ui& ui, Rect area, const BoardPair& pair) {
    constexpr float least_caption = 130, narrowest_panel = 340, least_pair_board = 260;
    const float gap = ui.metrics.gap;
    area = area.inset(ui.metrics.margin);
    const float side = std::min((area.w - narrowest_panel - 2 * gap) / 2, area.h - players_height - least_caption);
    if (!pair.panes[0].board || !pair.panes[1].board || ui.metrics.shape == Shape::upright ||
        side < (ui.metrics.is_for_fingers ? least_board : least_pair_board))
        return std::nullopt;
    area = Rect::around(area.centre(), std::min(area.w, 2 * (side + gap) + 480), area.h);
    const float above = std::max(0.F, (area.h - players_height - side - least_caption) / 2);
    for (int number = 0; const auto& [title, board, caption] : pair.panes) {
        Rect column = area.cut_left(side, gap);
        column.cut_top(above);
        ImGui::PushID(number++);
        title.draw(ui, column.cut_top(std::max(players_height, title.height(ui, side))));
        board.draw(ui, column.cut_top(side, 12));
        draw_scrolling(ui, "caption", column, caption);
        ImGui::PopID();
    }
    return area;
}

void draw_board_page(Ui& ui, Rect area, BoardPage& page) {
    if (const auto& pair = page.pair) {
        if (const auto rest = draw_side_by_side(ui, area, *pair)) return draw_panel(ui, *rest, page.panel);
        page.panel.always = pair->flip;
        page.panel.head.insert(page.panel.head.begin() + (ui.metrics.is_cramped() ? 0 : std::ssize(page.panel.head)),
                               pair->panes[pair->in_view].caption);
    }
    const Shape shape = ui.metrics.shape;
    const auto draw_stage = shape == Shape::upright ? draw_upright
                            : shape == Shape::low   ? draw_low
                            : page.fills_the_window ? draw_filling
                                                    : draw_beside;
    draw_panel(ui, draw_stage(ui, area, page.stage), page.panel);
}

void draw_panel_page(Ui& ui, Rect area, PanelPage& page, const Items& lead) {
    const Metrics& metrics = ui.metrics;
    area = area.inset(metrics.is_for_fingers ? metrics.margin : metrics.margin + 4, metrics.margin);
    area = Rect::around(area.centre(), std::min(area.w, page.widest), area.h);
    if (page.panels.size() > 1 && (metrics.is_cramped() || area.w < least_width_for_two_panels)) {
        Items all = lead;
        for (const Panel& panel : page.panels) all.push_back(unfolded(panel));
        all.append_range(page.below);
        return draw_scrolling(ui, "page", area.inset(2, 0), padded(stack(std::move(all), Gap::wide), {0, 2}));
    }
    Panel& first = page.panels.front();
    first.head.insert_range(first.head.begin(), lead);
    if (metrics.is_cramped()) first.body.append_range(std::exchange(page.below, {}));
    const Item below = stack(page.below, Gap::wide);
    const Rect foot = below ? area.cut_bottom(below.height(ui, area.w), metrics.gap) : Rect();
    float shares = 0;
    for (const Panel& panel : page.panels) shares += panel.share;
    const float width = (area.w - metrics.gap * static_cast<float>(page.panels.size() - 1)) / shares;
    for (int number = 0; const Panel& panel : page.panels) {
        ImGui::PushID(number++);
        draw_panel(ui, area.cut_left(width * panel.share, metrics.gap), panel);
        ImGui::PopID();
    }
    below.draw(ui, foot);
}

}  // namespace

void draw_notice_on(Ui& ui, Rect board, const Item& notice) {
    const float width = board.w - 14, height = notice.height(ui, width);
    notice.draw(ui, {board.x + 7, std::max(2.F, board.y + 34 * board.w / 640 - height), width, height});
}

void draw_page(Ui& ui, Rect area, PageLayout page, const PageTop& top) {
    Items lead;
    if (ui.metrics.is_cramped()) {
        lead = {in_view_for("", top.notice, "notice"), top.tabs};
    } else {
        if (top.notice) top.notice.draw(ui, area.cut_top(top.notice.height(ui, area.w)));
        const float air = ui.metrics.margin / 2;
        if (top.tabs) top.tabs.draw(ui, area.cut_top(top.tabs.height(ui, area.w), 2).moved(0, air + 2));
    }
    if (auto* panels = std::get_if<PanelPage>(&page)) return draw_panel_page(ui, area, *panels, lead);
    auto& board = std::get<BoardPage>(page);
    board.panel.head.insert_range(board.panel.head.begin(), lead);
    draw_board_page(ui, area, board);
}

}  // namespace millwright::gui
