#include "gui/board/players.hpp"

#include "gui/board/faces.hpp"
#include "gui/board/painter.hpp"
#include "gui/widgets/text.hpp"

namespace millwright::gui {
namespace {

constexpr int most_taken = men_per_side - 2;
constexpr float width_for_every_man = 540, width_for_both_trays = 400;

struct Tray {
    std::string title;
    int count, slots;
    Side colour;
};

// Each returns where its newest man lies.
Vec draw_full_tray(Ui& ui, Rect rect, const Tray& tray) {
    ui.fill(rect, ui.palette.tray, 12);
    rect = rect.inset(12, 0);
    Rect words = rect.cut_left(ui.width_of(tray.title, type::caption), 6).inset(0, 5);
    ui.label(words.cut_top(16), tray.title, type::caption, ui.palette.secondary);
    ui.label(words, std::to_string(tray.count), type::secondary.bold(), ui.palette.text);
    const auto slot = [&](int i) { return rect.column(i, tray.slots, 0).centre(); };
    for (int i = 0; i < tray.slots; ++i)
        if (i < tray.count)
            draw_man(ui, slot(i), std::min(9.5F, rect.w / static_cast<float>(tray.slots) / 2), tray.colour);
        else
            ui.disc(slot(i), 2.2F, ui.palette.faint.faded(0.7F));
    return slot(std::max(0, tray.count - 1));
}

Vec draw_short_tray(Ui& ui, Rect rect, const Tray& tray) {
    ui.fill(rect, ui.palette.tray, 12);
    rect = rect.inset(10, 0);
    ui.label(rect.cut_right(12, 4), std::to_string(tray.count), type::secondary.bold(), ui.palette.text, Align::right);
    const Vec place = rect.cut_right(18).centre();
    tray.count > 0 ? draw_man(ui, place, 8.5F, tray.colour) : ui.disc(place, 2.2F, ui.palette.faint);
    ui.label(rect, tray.title, type::caption, ui.palette.secondary);
    return place;
}

// A partner's face has a man of their colour at its shoulder.
void draw_who(Ui& ui, Vec centre, float radius, const PlayerStanding& player) {
    if (!player.face) return draw_man(ui, centre, radius, player.side);
    const float wide = radius * 1.45F;
    draw_face(ui, centre, wide, *player.face);
    draw_man(ui, centre + Vec{0.75F, 0.68F} * wide, 0.36F * wide, player.side);
}

// The men in hand while there are any, and then those taken.
Vec draw_in_brief(Ui& ui, Rect rect, const PlayerStanding& player, const Tray& tray) {
    const bool is_on_turn = !player.turn.empty();
    ui.fill(rect, is_on_turn ? ui.palette.accent_tint : ui.palette.tray, 12);
    if (is_on_turn) ui.outline(rect, ui.palette.accent, 12, 1.5F);
    rect = rect.inset(8, 0);
    rect.h -= 4;  // the letters sit low in their lines
    const Vec place = rect.cut_left(player.face ? 28 : 20, 7).centre();
    draw_who(ui, place, 10, player);
    const bool fits = !player.who.empty() && ui.width_of(player.who, type::secondary.medium()) <= rect.w;
    ui.label(rect.cut_top(rect.h / 2), fits ? player.who : name(player.side), type::secondary.medium(),
             ui.palette.text);
    const Rect figure = rect.moved(ui.label(rect, tray.title, type::caption, ui.palette.secondary) + 5, 0);
    ui.label(figure, std::to_string(tray.count), type::caption.bold(), ui.palette.text);
    return place;
}

}  // namespace

Vec draw_player(Ui& ui, Rect rect, const PlayerStanding& player) {
    const Side side = player.side;
    const Tray hand{say("tray.hand"), player.position.in_hand(side), men_per_side, side};
    const Tray taken{say("tray.taken"), std::max(0, men_per_side - player.position.total(opponent(side))), most_taken,
                     opponent(side)};
    if (rect.w < width_for_both_trays) return draw_in_brief(ui, rect, player, hand.count > 0 ? hand : taken);

    const bool is_full = rect.w >= width_for_every_man && rect.h >= 40;
    const auto draw_tray = [&](const Tray& tray, float share) {
        return is_full ? draw_full_tray(ui, rect.cut_right(rect.w * share, 8), tray)
                       : draw_short_tray(ui, rect.cut_right(ui.width_of(tray.title, type::caption) + 58, 8), tray);
    };
    const Vec place = draw_tray(taken, 0.31F);
    draw_tray(hand, 0.56F);
    draw_who(ui, rect.cut_left(player.face ? 40 : 28, 10).centre(), player.face && rect.h < 40 ? 11 : 13.5F, player);
    rect = rect.inset(0, rect.h >= 40 ? 2 : -1);
    const Rect top = player.who.empty() ? rect : rect.cut_top(rect.h * 0.54F);
    const float width = ui.label(top, name(side), is_full ? type::subheading : type::body.medium(), ui.palette.text);
    ui.label(rect, player.who, type::caption, ui.palette.secondary);
    if (!player.turn.empty())
        draw_chip(ui, {top.x + width + 8, top.centre().y - 2}, player.turn, ui.palette.on_accent, ui.palette.accent);
    return place;
}

}  // namespace millwright::gui
