#include "gui/widgets/charts.hpp"

namespace millwright::gui {
namespace {

constexpr float chart_text_height = 20, chart_height = 130;

// Writes each text over or under its place, unless it would touch the one before.
class Captions {
public:
    explicit Captions(Rect band) : band_(band), free_from_(band.x - 8) {}

    void write(Ui& ui, Vec centre, const std::string& words, Font font, Colour colour) {
        const float width = ui.width_of(words, font) + 1;
        const float left = std::max(band_.x, std::min(centre.x - width / 2, band_.right() - width));
        if (left < free_from_ + 4) return;
        ui.label({left, centre.y - chart_text_height / 2, width, chart_text_height}, words, font, colour);
        free_from_ = left + width;
    }

private:
    Rect band_;
    float free_from_;
};

// Draws the axis and the texts. Returns the place of each value.
std::vector<Vec> chart_frame(Ui& ui, Rect rect, const std::vector<Datum>& data) {
    const Rect labels = rect.cut_bottom(chart_text_height, 2);
    rect.cut_top(chart_text_height + 2);
    ui.fill({rect.x, rect.bottom(), rect.w, 1}, ui.palette.faint);
    const double most = std::max(std::ranges::max(data, {}, &Datum::value).value, 1e-9);
    const int count = static_cast<int>(data.size());
    std::vector<Vec> places;
    Captions above(labels), below(labels);
    for (int i = 0; const Datum& datum : data) {
        const Vec place{rect.column(i++, count, 0).centre().x,
                        rect.bottom() - rect.h * static_cast<float>(datum.value / most)};
        above.write(ui, place - Vec{0, 13}, datum.figure, type::caption.bold(), ui.palette.text);
        below.write(ui, {place.x, labels.centre().y}, datum.label, type::caption, ui.palette.secondary);
        places.push_back(place);
    }
    return places;
}

}  // namespace

Item bar_chart(std::vector<Datum> data) {
    return picture({0, chart_height}, [data = std::move(data)](Ui& ui, Rect rect) {
        const float base = rect.bottom() - chart_text_height - 2;
        const float width = std::min(56.F, 0.66F * rect.w / static_cast<float>(data.size()));
        const std::vector<Vec> tops = chart_frame(ui, rect, data);
        const float highest = std::ranges::min(tops, {}, &Vec::y).y;
        for (const Vec top : tops)
            if (base - top.y >= 1)
                ui.fill({top.x - width / 2, top.y, width, base - top.y},
                        ui.palette.accent.faded(top.y == highest ? 1 : 0.45F), 3);
    });
}

Item line_chart(std::vector<Datum> data) {
    if (data.empty()) return {};
    return picture({0, chart_height}, [data = std::move(data)](Ui& ui, Rect rect) {
        const std::vector<Vec> points = chart_frame(ui, rect, data);
        ui.path(points, ui.palette.accent.faded(0.6F), 2);
        for (const Vec point : points) ui.disc(point, 4, ui.palette.accent);
    });
}

Item curve(std::vector<float> values, float least_range) {
    return picture({0, 64}, [values = std::move(values), least_range](Ui& ui, Rect rect) {
        const auto [low, high] = std::ranges::minmax(values);
        const float range = std::max(least_range, high - low), pitch = rect.w / static_cast<float>(values.size() - 1);
        std::vector<Vec> points;
        for (const float value : values)
            points.push_back({rect.x + pitch * static_cast<float>(points.size()),
                              rect.centre().y - (value - (low + high) / 2) / range * (rect.h - 12)});
        std::vector<Vec> area = points;
        area.insert(area.end(), {{rect.right(), rect.bottom()}, {rect.x, rect.bottom()}});
        ui.polygon(area, ui.palette.accent_tint);
        ui.path(points, ui.palette.accent, 2);
        ui.disc(points.back(), 4, ui.palette.accent);
    });
}

}  // namespace millwright::gui
