#include "gui/widgets/tables_card.hpp"

#include "gui/widgets/cards.hpp"
#include "gui/widgets/controls.hpp"

namespace millwright::gui {
namespace {

using State = TableKeeper::State;

std::string status_of(const TableKeeper& keeper) {
    if (keeper.state() == State::ready) return say("keeper.size", {{"disk", keeper.megabytes()}});
    if (keeper.state() == State::missing)
        return keeper.cost().disk_mb == 0 ? ""
                                          : say("keeper.cost", {{"disk", keeper.cost().disk_mb},
                                                                {"memory", (keeper.cost().memory_mb + 999) / 1000}});
    const int percent = static_cast<int>(100 * keeper.progress());
    const auto seconds = keeper.seconds_left();
    return seconds ? say("keeper.left", {{"percent", percent}, {"count", *seconds / 60 + 1}})
                   : say("keeper.percent", {{"percent", percent}});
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
            ui.text(inner, say("keeper.why"), type::secondary, palette.text, 10);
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

}  // namespace millwright::gui
