#include "gui/widgets/tables_card.hpp"

#include <format>

#include "gui/widgets/cards.hpp"
#include "gui/widgets/controls.hpp"

namespace millwright::gui {
namespace {

using State = TableKeeper::State;

std::string cost_text(std::string_view key, const TableKeeper& keeper) {
    return say(key, {{"disk", keeper.cost().disk_mb},
                     {"memory", std::format("{:.1f}", static_cast<double>(keeper.cost().memory_mb) / 1000)}});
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

bool GettingReadyCard::draw(Ui& ui, Column& column, TableKeeper& keeper) {
    const Palette& palette = ui.palette;
    bool declined = false;
    card(ui, column, palette.well, [&](Column& inner) {
        ui.text(inner, getting_ready_line(keeper), type::secondary.medium(), palette.text, 8);
        progress_bar(ui, inner.take(6, 10), static_cast<float>(keeper.progress()));
        const Rect row = inner.take(34, 8);
        const bool paused = keeper.state() == State::paused;
        // One name for both, so that the keyboard's focus stays.
        if (button(ui, row.column(0, 2, 8), {"keeper.pause", say(paused ? "keeper.resume" : "keeper.pause")}))
            paused ? keeper.build() : keeper.pause();
        declined = button(ui, row.column(1, 2, 8), "ready.no-thanks");

        const Rect link = inner.take(18, shows_cost_ ? 4 : 0);
        const Touch touch = ui.touch("ready.what", link);
        ui.label(link, say("ready.what"), type::caption.medium(), touch.hovered ? palette.text : palette.accent);
        if (shows_cost_) ui.text(inner, cost_text("ready.cost", keeper), type::caption, palette.secondary);
        if (touch.clicked) shows_cost_ = !shows_cost_;
    });
    return declined;
}

}  // namespace millwright::gui
