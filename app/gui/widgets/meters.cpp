#include "gui/widgets/meters.hpp"

#include "text/catalogue.hpp"

namespace millwright::gui {

Item stars(int earned, float size) {
    return picture({3.4F * size, size + 4}, [=](Ui& ui, Rect rect) {
        for (int i = 0; i < 3; ++i)
            draw_icon(ui, i < earned ? Icon::star : Icon::star_outline,
                      rect.centre() + Vec{static_cast<float>(i - 1) * size * 1.12F, 0}, size,
                      i < earned ? ui.palette.gold : ui.palette.faint);
    });
}

Item step_dots(int current, int count, bool with_ticks) {
    const Item dots = picture({0, 20}, [=](Ui& ui, Rect rect) {
        const float pitch = std::min(26.F, rect.w / static_cast<float>(count)), radius = std::min(9.F, pitch / 2 - 1);
        for (int i = 0; i < count; ++i) {
            const Vec centre{rect.x + radius + static_cast<float>(i) * pitch, rect.centre().y};
            if (i < current && !with_ticks) {
                ui.disc(centre, radius * 0.6F, ui.palette.secondary);
            } else if (i < current) {
                ui.disc(centre, radius, ui.palette.accent);
                draw_icon(ui, Icon::tick, centre, radius * 1.3F, ui.palette.on_accent);
            } else if (i == current) {
                ui.ring(centre, radius - 1, ui.palette.accent, 2);
                ui.disc(centre, radius * 0.45F, ui.palette.accent);
            } else {
                ui.ring(centre, radius * 0.55F, ui.palette.faint, 1.4F);
            }
        }
    });
    return row(
        {dots.filling(), text(say("ui.of", {{"number", std::min(current + 1, count)}, {"all", count}}), style::note)});
}

void draw_progress_bar(Ui& ui, Rect rect, double share) {
    ui.fill(rect, ui.palette.tray, rect.h / 2);
    const float width = rect.w * std::min(1.F, static_cast<float>(share));
    if (share > 0) ui.fill({rect.x, rect.y, std::max(rect.h, width), rect.h}, ui.palette.accent, rect.h / 2);
}

Item progress_bar(double share) {
    return picture({0, 6}, [share](Ui& ui, Rect rect) { draw_progress_bar(ui, rect, share); }).filling();
}

Item progress_ring(double share, const std::string& figure, float diameter) {
    return picture({diameter, diameter}, [=](Ui& ui, Rect rect) {
        const float radius = diameter / 2 - 5, width = diameter / 10;
        const float from = -full_turn / 4, to = from + static_cast<float>(share) * full_turn;
        ui.ring(rect.centre(), radius, ui.palette.tray, width);
        ui.label(rect.inset(width + 4, 0), figure, {0.22F * diameter, diameter, Weight::bold}, ui.palette.text,
                 Align::centre);
        if (share <= 0) return;
        ui.arc(rect.centre(), radius, from, to, ui.palette.accent, width);
        for (const float end : {from, to}) ui.disc(rect.centre() + polar(radius, end), width / 2, ui.palette.accent);
    });
}

Item segments(std::vector<Segment> parts) {
    return picture({0, 7}, [parts = std::move(parts)](Ui& ui, Rect rect) {
        for (int i = 0; const Segment part : parts) {
            const Rect cell = rect.column(i++, static_cast<int>(parts.size()), 4);
            if (part == Segment::wrong)
                ui.outline(cell, ui.palette.wrong, cell.h / 2, 1.5F);
            else
                ui.fill(cell, part == Segment::right ? ui.palette.accent : ui.palette.tray, cell.h / 2);
        }
    });
}

Item day_squares(std::vector<bool> days) {
    return picture({0, 26}, [days = std::move(days)](Ui& ui, Rect rect) {
        const int count = static_cast<int>(days.size());
        for (int i = 0; i < count; ++i) {
            const Rect place = rect.column(i, count, 4);
            const Rect cell = Rect::around(place.centre(), place.w, std::min(22.F, place.w));
            ui.fill(cell, days[i] ? ui.palette.accent : ui.palette.well, 5);
            if (days[i]) draw_icon(ui, Icon::tick, cell.centre(), 0.7F * cell.h, ui.palette.on_accent);
            if (i + 1 == count) ui.outline(cell.inset(-2), ui.palette.faint, 7);
        }
    });
}

}  // namespace millwright::gui
