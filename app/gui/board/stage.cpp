#include "gui/board/stage.hpp"

#include "gui/widgets/cards.hpp"

namespace millwright::gui {
namespace {

constexpr int most_taken = men_per_side - 2;

// Returns where its newest man lies.
Vec draw_tray(Ui& ui, Rect rect, const std::string& title, int count, int slots, Side side) {
    ui.fill(rect, ui.palette.tray, 12);
    rect = rect.inset(ui.compact ? 10 : 12, 0);
    const std::string number = std::to_string(count);
    if (ui.compact) {
        ui.label(rect.cut_right(12, 4), number, type::secondary.bold(), ui.palette.text, Align::right);
        const Vec place = rect.cut_right(18).centre();
        if (count > 0)
            draw_man(ui, place, 8.5F, side);
        else
            ui.disc(place, 2.2F, ui.palette.faint);
        ui.label(rect, title, type::caption, ui.palette.secondary);
        return place;
    }
    Rect words = rect.cut_left(ui.width_of(title, type::caption), 6).inset(0, 5);
    ui.label(words.cut_top(16), title, type::caption, ui.palette.secondary);
    ui.label(words, number, type::secondary.bold(), ui.palette.text);
    const auto slot = [&](int i) { return rect.column(i, slots, 0).centre(); };
    for (int i = 0; i < slots; ++i)
        if (i < count)
            draw_man(ui, slot(i), std::min(9.5F, rect.w / slots / 2), side);
        else
            ui.disc(slot(i), 2.2F, ui.palette.faint.faded(0.7F));
    return slot(std::max(0, count - 1));
}

Vec draw_player(Ui& ui, Rect rect, Side side, const Position& position, const std::string& who,
                const std::string& turn) {
    const auto tray = [&](const std::string& title, float share, int count, int slots, Side colour) {
        const float width = ui.compact ? ui.width_of(title, type::caption) + 58 : rect.w * share;
        return draw_tray(ui, rect.cut_right(width, 8), title, count, slots, colour);
    };
    const Vec taken = tray(say("tray.taken"), 0.31F, std::max(0, men_per_side - position.total(opponent(side))),
                           most_taken, opponent(side));
    tray(say("tray.hand"), 0.56F, position.in_hand(side), men_per_side, side);
    draw_man(ui, rect.cut_left(28, 10).centre(), 13.5F, side);
    rect = rect.inset(0, ui.compact ? -1 : 3);
    const Rect top = who.empty() ? rect : rect.cut_top(rect.h * 0.54F);
    const float width = ui.label(top, name(side), ui.compact ? type::body.medium() : type::subheading, ui.palette.text);
    ui.label(rect, who, type::caption, ui.palette.secondary);
    if (!turn.empty()) chip(ui, {top.x + width + 8, top.centre().y - 2}, turn, ui.palette.on_accent, ui.palette.accent);
    return taken;
}

}  // namespace

StageLayout::StageLayout(const Ui& ui, Rect area) {
    const float tray = ui.compact ? 32 : 42;
    const float tray_gap = ui.compact ? 12 : 17;
    const float bar_width = ui.compact ? 16 : 28;
    const float bar_gap = ui.compact ? 8 : 12;
    const float panel_gap = ui.compact ? 16 : 32;
    const float narrowest_panel = ui.compact ? 340 : 448;
    area = area.inset(ui.compact ? 12 : 20, ui.compact ? 12 : 20);

    const float beside = bar_width + bar_gap + panel_gap;
    const float side = std::max(160.F, std::min(area.h - 2 * (tray + tray_gap) - 2, area.w - beside - narrowest_panel));
    const float panel_width = std::clamp(area.w - beside - side, narrowest_panel, 480.F);
    const float left = area.x + (area.w - beside - side - panel_width) / 2;
    bar = {left, area.centre().y - side / 2, bar_width, side};
    board = {bar.right() + bar_gap, bar.y, side, side};
    upper_tray = {board.x, board.y - tray_gap - tray, side, tray};
    lower_tray = {board.x, board.bottom() + tray_gap, side, tray};
    panel = {board.right() + panel_gap, area.y, panel_width, area.h};
}

std::array<std::string, 2> learner_and_opponent(Side learner) {
    std::array players{say("player.opponent"), say("player.opponent")};
    players[index(learner)] = say("player.you");
    return players;
}

BoardEvent Stage::draw(Ui& ui, const StageLayout& layout, const BoardView& view, const StageExtras& extras) {
    const Move pending = board_.pending();
    const Position counted = pending.exists() ? after(view.position, pending) : view.position;
    BoardExtras board_extras{.lit = extras.lit};
    for (const Side side : side_names.values()) {
        const bool on_turn = extras.shows_turn && side == view.position.to_move() && !is_lost(view.position);
        board_extras.taken_tray[index(side)] = draw_player(
            ui, side == extras.below ? layout.lower_tray : layout.upper_tray, side, counted,
            extras.players[index(side)], on_turn ? say(pending.exists() ? "tray.to-take" : "tray.to-move") : "");
    }
    return board_.draw(ui, layout.board, view, board_extras);
}

void evaluation_bar(Ui& ui, Rect rect, Score for_white) {
    const float share = ui.eased(ImGui::GetID("evaluation-bar"),
                                 0.5F + 0.5F * std::tanh(static_cast<float>(in_men(for_white)) / 4), 0.3F);
    const float radius = rect.w * 0.3F;
    ui.fill(rect, ink::notice, radius);
    const float split = rect.bottom() - rect.h * share;
    ImGui::PushClipRect(ui.snapped({rect.x, split}), ui.snapped({rect.right(), rect.bottom()}), true);
    ui.fill(rect, ink::white_shine, radius);
    ImGui::PopClipRect();
    ui.outline(rect, ui.palette.faint, radius);
    ui.fill({rect.x, rect.centre().y, rect.w, 1}, ui.palette.faint);
    if (ui.compact || ui.simple || is_forced(for_white)) return;
    const bool white = for_white >= 0;
    ui.label((white ? rect.cut_bottom(30) : rect.cut_top(30)).inset(-4, 0), signed_men(for_white, 1),
             {10.5F, 14, Weight::bold}, white ? ink::notice : ink::white_shine, Align::centre);
}

}  // namespace millwright::gui
