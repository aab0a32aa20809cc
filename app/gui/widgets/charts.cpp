#include "gui/widgets/charts.hpp"

namespace millwright::gui {
namespace {

constexpr float chart_text_height = 20;

// Draws the axis and the texts. Returns the place of each value.
std::vector<Vec> chart_frame(Ui& ui, Rect rect, const std::vector<Datum>& data) {
    const Rect labels = rect.cut_bottom(chart_text_height, 2);
    rect.cut_top(chart_text_height + 2);
    ui.fill({rect.x, rect.bottom(), rect.w, 1}, ui.palette.faint);
    const double most = std::max(std::ranges::max(data, {}, &Datum::value).value, 1e-9);
    const int count = static_cast<int>(data.size());
    std::vector<Vec> places;
    float free_from = labels.x - 8;
    for (int i = 0; const Datum& datum : data) {
        const Vec place{rect.column(i++, count, 0).centre().x,
                        rect.bottom() - rect.h * static_cast<float>(datum.value / most)};
        ui.label(Rect::around(place - Vec{0, 13}, 120, chart_text_height), datum.figure, type::caption.bold(),
                 ui.palette.text, Align::centre);
        const float width = ui.width_of(datum.label, type::caption) + 1;
        if (const float left = std::clamp(place.x - width / 2, labels.x, labels.right() - width);
            left >= free_from + 4) {
            ui.label({left, labels.y, width, labels.h}, datum.label, type::caption, ui.palette.secondary);
            free_from = left + width;
        }
        places.push_back(place);
    }
    return places;
}

}  // namespace

void bar_chart(Ui& ui, Rect rect, const std::vector<Datum>& data) {
    const float base = rect.bottom() - chart_text_height - 2;
    const float width = std::min(56.F, 0.66F * rect.w / static_cast<float>(data.size()));
    const std::vector<Vec> tops = chart_frame(ui, rect, data);
    const float highest = std::ranges::min(tops, {}, &Vec::y).y;
    for (const Vec top : tops)
        if (base - top.y >= 1)
            ui.fill({top.x - width / 2, top.y, width, base - top.y},
                    ui.palette.accent.faded(top.y == highest ? 1 : 0.45F), 3);
}

void line_chart(Ui& ui, Rect rect, const std::vector<Datum>& data) {
    const std::vector<Vec> points = chart_frame(ui, rect, data);
    ui.path(points, ui.palette.accent.faded(0.6F), 2);
    for (const Vec point : points) ui.disc(point, 4, ui.palette.accent);
}

}  // namespace millwright::gui
