#include "gui/screens/home/today_list.hpp"

#include "gui/board/faces.hpp"
#include "gui/widgets/buttons.hpp"
#include "path/path_text.hpp"

namespace millwright::gui {
namespace {

Icon icon_for(PlanItem::Kind kind) {
    switch (kind) {
    case PlanItem::Kind::lesson: return Icon::book;
    case PlanItem::Kind::repetitions: return Icon::retry;
    case PlanItem::Kind::habit:
    case PlanItem::Kind::weakness: return Icon::target;
    case PlanItem::Kind::puzzles: return Icon::puzzle;
    case PlanItem::Kind::opening: return Icon::branches;
    case PlanItem::Kind::ending: return Icon::flag;
    case PlanItem::Kind::game: break;
    }
    return Icon::play;
}

Item plan_badge(Icon sign, bool is_ticked, bool is_next) {
    return picture({36, 36}, [=](Ui& ui, Rect rect) {
        const Palette& palette = ui.palette;
        ui.disc(rect.centre(), 18, is_ticked ? palette.accent : is_next ? palette.accent_tint : palette.well);
        if (is_next) ui.ring(rect.centre(), 17, palette.accent, 2);
        draw_icon(ui, is_ticked ? Icon::tick : sign, rect.centre(), 19,
                  is_ticked ? palette.on_accent
                  : is_next ? palette.accent
                            : palette.secondary);
    });
}

}  // namespace

Item today_list(std::span<const PlanItem> items, const PlanItem* next, Session& session,
                const std::function<void(const PlanItem&)>& begin) {
    constexpr Style title{{17, 24, Weight::medium}, type::body.medium()};
    constexpr Style reason = Style{type::secondary, type::caption}.muted();
    Items rows;
    for (const PlanItem& item : items) {
        const bool has_failed =
            item.is_done() && !item.lesson().empty() && session.profile().lessons.progress(item.lesson()).stars == 0;
        const bool is_ticked = item.is_done() && !has_failed;
        const bool is_begun = session.profile().lessons.progress(item.lesson()).step > 0;
        const std::string why = is_ticked    ? ""
                                : is_begun   ? say("today.half-done")
                                : has_failed ? say("today.not-passed")
                                             : reason_for(item, session.content());
        const Item words = stack(
            {text(title_of(item, session.content()), is_ticked ? title.muted() : title), text(why, reason)}, Gap::none);
        const auto* game = std::get_if<subject::Game>(&item.subject);
        const Partner* partner = game && !is_ticked ? std::get_if<Partner>(&game->against) : nullptr;
        const Item badge = partner ? face(*partner, 18) : plan_badge(icon_for(item.kind()), is_ticked, &item == next);
        rows.push_back(pressable({.name = "errand." + std::to_string(rows.size()), .padding = 8},
                                 row({badge, words.filling()}, Gap::loose), [begin, item] { begin(item); }));
    }
    return stack(std::move(rows), Gap::tight);
}

}  // namespace millwright::gui
