#include "gui/widgets/tables_card.hpp"

#include <format>

#include "gui/widgets/cards.hpp"
#include "gui/widgets/meters.hpp"

namespace millwright::gui {
namespace {

using State = TableKeeper::State;

std::string cost_text(Key key, const TableKeeper& keeper) {
    if (keeper.downloads()) return say("download.cost", {{"size", keeper.megabytes_on_offer()}});
    return say(key, {{"disk", keeper.cost().disk_mb},
                     {"memory",
                      with_decimal_mark(std::format("{:.1f}", static_cast<double>(keeper.cost().memory_mb) / 1000))}});
}

std::string download_line(const TableKeeper& keeper) {
    const std::uint64_t all = keeper.megabytes_on_offer();
    return say(keeper.state() == State::paused ? "download.paused"_key
               : keeper.waits_for_the_host()   ? "download.waiting"_key
                                               : "download.going"_key,
               {{"done", static_cast<int>(keeper.progress() * static_cast<double>(all))}, {"all", all}});
}

std::string offer_text(const TableKeeper& keeper) {
    if (!keeper.downloads()) return say(keeper.rules().is_standard() ? "ready.offer"_key : "house.offer"_key);
    return say(keeper.can_ask_the_host() ? "download.offer"_key : "download.offer-exact"_key,
               {{"size", keeper.megabytes_on_offer()}});
}

std::string status_of(const TableKeeper& keeper) {
    if (keeper.under_way() && keeper.downloads()) return download_line(keeper);
    if (keeper.waits_for_its_turn()) return say("keeper.queued");
    const int percent = static_cast<int>(100 * keeper.progress());
    switch (keeper.state()) {
    case State::off: return say("keeper.off");
    case State::missing: return keeper.cost().disk_mb == 0 ? "" : cost_text("keeper.cost", keeper);
    case State::building: return say("keeper.left", {{"percent", percent}, {"count", keeper.minutes_left()}});
    case State::ready:
        return keeper.uses_shared_copy() ? say("keeper.shared", {{"folder", keeper.set().shared_folder.string()}})
                                         : say("keeper.size", {{"disk", keeper.megabytes()}});
    default: return say("keeper.percent", {{"percent", percent}});
    }
}

}  // namespace

Item tables_card(TableKeeper& keeper, Item second) {
    const State state = keeper.state();
    if (state == State::missing && !keeper.can_get_them())
        return card(
            {text(say(keeper.rules().is_standard() ? "download.none"_key : "house.cannot-solve"_key), style::detail),
             std::move(second)});
    const Item main = state == State::missing ? button(keeper.downloads() ? "download.begin"_key : "keeper.build"_key,
                                                       [&keeper] { keeper.build(); })
                      : state == State::building ? button("keeper.pause", [&keeper] { keeper.pause(); })
                      : state == State::paused   ? button("keeper.resume", [&keeper] { keeper.build(); })
                      : state == State::ready    ? button("keeper.verify", [&keeper] { keeper.verify(); })
                                                 : Item();
    const std::string why = state != State::missing     ? ""
                            : !keeper.excuse().empty()  ? keeper.excuse()
                            : keeper.can_ask_the_host() ? say("download.why")
                                                        : say("keeper.why");
    const bool is_a_download = keeper.downloads() && (state == State::missing || keeper.under_way());
    const bool is_at_work = state != State::missing && state != State::ready && state != State::off;
    return card(
        {row({icon(Icon::shield, &Palette::accent, 19),
              text(is_a_download ? say("download.title") : say_of({"keeper-title", keeper_state_names}, state),
                   style::subheading)
                  .filling()}),
         text(status_of(keeper), style::caption),
         keeper.message().empty()
             ? text(why, style::detail)
             : text(keeper.message(), style::detail.in(state == State::ready ? &Palette::accent : &Palette::wrong)),
         is_at_work ? progress_bar(keeper.progress()) : Item(), main ? shared_row({main, std::move(second)}) : Item()});
}

std::string getting_ready_line(const TableKeeper& keeper) {
    if (keeper.downloads()) return download_line(keeper);
    return keeper.state() == State::paused ? say("ready.paused")
                                           : say("ready.building", {{"count", keeper.minutes_left()}});
}

Item CoachStrip::show(TableKeeper& keeper, Callback refuse) {
    const bool is_offer = !keeper.under_way(), is_building = keeper.state() == State::building;
    const std::string trouble = keeper.message().empty() ? keeper.excuse() : keeper.message();
    const Item standing = stack({text(is_offer                                             ? offer_text(keeper)
                                      : is_building && !shows_cost_ && !keeper.downloads() ? say("ready.brief")
                                                                                           : getting_ready_line(keeper),
                                      style::detail.medium()),
                                 is_offer ? Item() : progress_bar(keeper.progress())},
                                Gap::tight);
    // One name for pausing and resuming, so that the keyboard's focus stays.
    const Item go = button(Button{is_offer ? "keeper.build" : "keeper.pause",
                                  say(is_offer      ? (keeper.downloads() ? "download.begin"_key : "ready.begin"_key)
                                      : is_building ? "keeper.pause"_key
                                                    : "keeper.resume"_key)},
                           [&keeper, is_building] { is_building ? keeper.pause() : keeper.build(); });
    const Item decline = button(is_offer ? "keeper.not-now"_key : "ready.no-thanks"_key, std::move(refuse));
    return padded(stack({row({standing.filling().at_least(240),
                              button({"ready.what", "", Icon::question, Look::bare, true, say("ready.what")},
                                     [this] { shows_cost_ = !shows_cost_; }),
                              row({go.at_least(110), decline.at_least(110)})},
                             Gap::loose),
                         text(shows_cost_ ? cost_text("ready.cost", keeper)
                              : is_offer  ? trouble
                                          : "",
                              style::caption.in(&Palette::text))}),
                  {16, 9}, [](Ui& ui, Rect rect) { ui.fill(rect, ui.palette.rail, 12); });
}

}  // namespace millwright::gui
