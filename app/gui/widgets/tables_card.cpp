#include "gui/widgets/tables_card.hpp"

#include <format>

#include "gui/widgets/cards.hpp"
#include "gui/widgets/controls.hpp"

namespace millwright::gui {
namespace {

using State = TableKeeper::State;

std::string cost_text(std::string_view key, const TableKeeper& keeper) {
    return say(key, {{"disk", keeper.cost().disk_mb},
                     {"memory",
                      with_decimal_mark(std::format("{:.1f}", static_cast<double>(keeper.cost().memory_mb) / 1000))}});
}

std::string status_of(const TableKeeper& keeper) {
    const int percent = static_cast<int>(100 * keeper.progress());
    switch (keeper.state()) {
    case State::off: return say("keeper.off");
    case State::missing: return keeper.cost().disk_mb == 0 ? "" : cost_text("keeper.cost", keeper);
    case State::building: return say("keeper.left", {{"percent", percent}, {"count", keeper.minutes_left()}});
    case State::ready:
        return keeper.uses_shared_copy()
                   ? say("keeper.shared", {{"folder", keeper.tables().set().shared_folder.string()}})
                   : say("keeper.size", {{"disk", keeper.megabytes()}});
    default: return say("keeper.percent", {{"percent", percent}});
    }
}

}  // namespace

void tables_card(Ui& ui, Column& column, TableKeeper& keeper, const std::function<void(Rect)>& second) {
    const Palette& palette = ui.palette;
    const State state = keeper.state();
    card(ui, column, palette.well, [&](Column& inner) {
        Rect head = inner.take(24, 2);
        draw_icon(ui, Icon::shield, head.cut_left(20, 8).centre(), 19, palette.accent);
        ui.label(head, say_of("keeper-title", keeper_state_names[state]), type::subheading, palette.text);
        ui.text(inner, status_of(keeper), type::caption, palette.secondary, 8);
        if (!keeper.message().empty())
            ui.text(inner, keeper.message(), type::secondary, state == State::ready ? palette.accent : palette.wrong,
                    10);
        else if (state == State::missing)
            ui.text(inner, keeper.excuse().empty() ? say("keeper.why") : keeper.excuse(), type::secondary, palette.text,
                    10);
        if (state == State::off) return;
        if (state != State::missing && state != State::ready)
            progress_bar(ui, inner.take(6, 12), static_cast<float>(keeper.progress()));
        if (state == State::verifying || state == State::removing) return;

        const Rect row = inner.take(38);
        const char* key = state == State::missing    ? "keeper.build"
                          : state == State::building ? "keeper.pause"
                          : state == State::paused   ? "keeper.resume"
                                                     : "keeper.verify";
        if (button(ui, row.column(0, 2, 8), key)) {
            if (state == State::building)
                keeper.pause();
            else if (state == State::ready)
                keeper.verify();
            else
                keeper.build();
        }
        second(row.column(1, 2, 8));
    });
}

std::string getting_ready_line(const TableKeeper& keeper) {
    return keeper.state() == State::paused ? say("ready.paused")
                                           : say("ready.building", {{"count", keeper.minutes_left()}});
}

bool CoachStrip::draw(Ui& ui, Rect& area, TableKeeper& keeper) {
    const Palette& palette = ui.palette;
    const bool is_offer = !keeper.under_way();
    const std::string trouble = keeper.message().empty() ? keeper.excuse() : keeper.message();
    const std::string more = shows_cost_ ? cost_text("ready.cost", keeper) : is_offer ? trouble : "";
    const float more_height = ui.height_of(more, type::caption, area.w - 32);
    Rect rect = area.cut_bottom(52 + more_height, ui.gap());
    ui.fill(rect, palette.rail, 12);
    rect = rect.inset(16, 0);
    Rect row = rect.cut_top(52, -6).inset(0, 9);
    Column below(rect);
    ui.text(below, more, type::caption, palette.text);

    const bool declined = button(ui, row.cut_right(110, 8), is_offer ? "keeper.not-now" : "ready.no-thanks");
    const bool is_building = keeper.state() == State::building;
    // One name for both, so that the keyboard's focus stays.
    if (button(ui, row.cut_right(110, 16),
               {is_offer ? "keeper.build" : "keeper.pause", say(is_offer      ? "ready.begin"
                                                                : is_building ? "keeper.pause"
                                                                              : "keeper.resume")}))
        is_building ? keeper.pause() : keeper.build();
    if (text_link(ui, row.cut_right(150, 16), "ready.what", Align::right)) shows_cost_ = !shows_cost_;
    if (!is_offer) progress_bar(ui, row.cut_bottom(5, 4), static_cast<float>(keeper.progress()));
    ui.label(row, is_offer ? say("ready.offer") : getting_ready_line(keeper), type::secondary.medium(), palette.text);
    return declined;
}

}  // namespace millwright::gui
