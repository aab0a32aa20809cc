#include "gui/board/painter.hpp"

#include "gui/draw/icons.hpp"

namespace millwright::gui {
namespace {

constexpr float inset = 68, grid_step = 84;

Colour colour_of(ArrowKind kind) {
    switch (kind) {
    case ArrowKind::guide: return ink::guide;
    case ArrowKind::reply: return ink::wrong;
    case ArrowKind::mistake: return ink::played;
    case ArrowKind::shared: break;
    }
    return ink::hover;
}

}  // namespace

Colour colour_of(Drawing::Ink ink) { return ink::pens[static_cast<std::size_t>(ink)]; }

void draw_man(const Ui& ui, Vec centre, float radius, Side side, float alpha) {
    const bool white = side == Side::white;
    const Colour base = white ? ink::white_man : ink::black_man;
    const Colour shine = white ? ink::white_shine : ink::black_shine;
    const bool small = radius < 15;
    const Colour rim = white ? ink::white_rim : small && ui.palette.dark ? ink::black_rim_on_dark : ink::black_rim;
    if (alpha < 1) {  // stacked discs would show through each other
        ui.disc(centre, radius, mixed(base, shine, 0.5F).faded(alpha));
        return ui.ring(centre, radius, rim.faded(alpha), 1);
    }
    for (int layer = 0; layer < 4 && !small; ++layer)
        ui.disc(centre + Vec{0, radius * 0.11F}, radius * (1.09F - 0.035F * layer), ink::shadow.faded(0.07F));
    ui.disc(centre, radius, rim);
    const int layers = small ? 4 : 12;
    for (int layer = 0; layer < layers; ++layer) {
        const float share = static_cast<float>(layer) / (layers - 1);
        ui.disc(centre - Vec{0.12F, 0.16F} * (radius * share), (radius - 1) * (1 - 0.55F * share),
                mixed(base, shine, share));
    }
    if (!small) ui.ring(centre, radius * 0.62F, white ? ink::white_rim.faded(0.35F) : ink::chalk.faded(0.13F), 1.2F);
}

Vec BoardPainter::at(Point point) const {
    const Cell cell = cell_of(point);
    return Vec{rect_.x, rect_.y} + Vec{inset + grid_step * cell.file, inset + grid_step * (6 - cell.rank)} * unit_;
}

Point BoardPainter::point_near(Vec place) const {
    for (const Point point : all_points)
        if ((at(point) - place).length() <= scaled(click_radius)) return point;
    return Point::none;
}

std::pair<Vec, Vec> BoardPainter::ends_of(PointSet line) const {
    PointSet ends = line;
    for (const Point point : line)
        if ((neighbours(point) & line).several()) ends -= point;
    return {at(ends.first()), at((ends - ends.first()).first())};
}

void BoardPainter::wood() const {
    const Palette& palette = ui_.palette;
    const float radius = scaled(18);
    ui_.shadow(rect_, radius);
    ui_.fill(rect_.moved(0, scaled(3)), mixed(palette.board_bottom, palette.board_lines, 0.4F), radius);
    ui_.gradient(rect_, palette.board_top, palette.board_bottom, radius);
    ui_.outline(rect_.inset(1), ink::chalk.faded(0.16F), radius, 1.5F);
    for (int ring = 0; ring < 3; ++ring)
        ui_.fill(rect_.inset(scaled(inset + grid_step * ring)), ink::chalk.faded(0.045F));
    for (const PointSet line : mill_lines) {
        const auto [from, to] = ends_of(line);
        ui_.line(from, to, palette.board_lines, std::max(2.F, scaled(4)));
    }
    for (const Point point : all_points) ui_.disc(at(point), scaled(8), palette.board_lines);
}

void BoardPainter::coordinates() const {
    // They must stay clear of the outer men.
    const float size = std::min(std::max(11.F, scaled(14)) * ui_.text_scale, std::max(11.F, scaled(30)));
    const Font font{size, size, Weight::medium};
    for (int i = 0; i < 7; ++i) {
        const float along = scaled(inset + grid_step * i);
        ui_.label(Rect::around({rect_.x + along, rect_.bottom() - scaled(20)}, 24, size),
                  std::string(1, static_cast<char>('a' + i)), font, ui_.palette.coordinates, Align::centre);
        ui_.label(Rect::around({rect_.x + scaled(19), rect_.y + along}, 24, size), std::to_string(7 - i), font,
                  ui_.palette.coordinates, Align::centre);
    }
}

void BoardPainter::lit_line(PointSet line, Colour core, Colour band, float alpha) const {
    const auto [from, to] = ends_of(line);
    ui_.line(from, to, band.faded(0.72F * alpha), scaled(26));
    ui_.line(from, to, core.faded(alpha), scaled(5));
    for (const Point point : line) ui_.disc(at(point), scaled(8.5F), core.faded(alpha));
}

void BoardPainter::mill_glow(PointSet line, float alpha) const {
    const auto [from, to] = ends_of(line);
    for (int width = 112; width > 70; width -= 7) ui_.line(from, to, ink::mill.faded(0.07F * alpha), scaled(width));
    ui_.line(from, to, ink::mill.faded(0.8F * alpha), scaled(70));
    ui_.line(from, to, ink::chalk.faded(0.9F * alpha), scaled(7));
}

void BoardPainter::trail(Move move) const {
    const Colour pale = ink::wrong_pale.faded(0.38F);
    if (!move.places()) {
        ui_.line(at(move.from), at(move.to), pale, scaled(14));
        ui_.disc(at(move.from), scaled(18), pale);
        ui_.disc(at(move.from), scaled(8), ui_.palette.board_lines);
    }
    if (!move.captures()) return;
    ui_.disc(at(move.capture), scaled(18), pale);
    ui_.disc(at(move.capture), scaled(9), mixed(ui_.palette.board_top, ink::wrong_pale, 0.38F));
    draw_icon(ui_, Icon::cross, at(move.capture), scaled(28), ui_.palette.board_lines);
}

void BoardPainter::halo(Point point, Colour edge, Colour fill, bool under_man) const {
    const float radius = scaled(under_man ? 38 : 22);
    ui_.disc(at(point), radius + scaled(6), fill.faded(0.3F));
    ui_.disc(at(point), radius, fill);
    ui_.ring(at(point), radius, edge, scaled(3));
    if (!under_man) ui_.disc(at(point), scaled(8), edge);
}

void BoardPainter::man(Vec centre, Side side, float size, float alpha) const {
    draw_man(ui_, centre, scaled(man_radius) * size, side, alpha);
}

void BoardPainter::last_move_dot(Point point, Side side) const {
    ui_.disc(at(point), scaled(4.5F), side == Side::white ? ink::wrong : ink::mill);
}

void BoardPainter::destination(Point point) const {
    ui_.disc(at(point), scaled(15), ink::guide_pale.faded(0.85F));
    ui_.disc(at(point), scaled(9), ink::guide);
}

void BoardPainter::threat_ring(Point point, Colour colour, Colour pale, bool round_man) const {
    const float radius = scaled(round_man ? 35 : 19);
    ui_.ring(at(point), radius, pale.faded(0.6F), scaled(6));
    ui_.dashed_ring(at(point), radius, round_man ? 14 : 9, 0.6F, colour, scaled(3.2F));
}

void BoardPainter::chalk_ring(Point point, float drawn) const {
    ui_.ring(at(point), scaled(37), ink::shadow.faded(0.16F * drawn), scaled(6));
    ui_.dashed_ring(at(point), scaled(37), 5, 0.9F * drawn, ink::chalk, scaled(3.6F));
}

void BoardPainter::cross_badge(Vec man_centre, Colour colour) const {
    const Vec centre = man_centre + Vec{22, 22} * unit_;
    const float radius = std::max(9.F, scaled(12));
    ui_.disc(centre, radius + 1.5F, ink::chalk);
    ui_.disc(centre, radius, colour);
    draw_icon(ui_, Icon::cross, centre, radius * 1.3F, ink::chalk);
}

std::pair<Vec, Vec> BoardPainter::ends_of(const Arrow& arrow) const {
    const Vec tip = at(arrow.move.to);
    return {arrow.move.places() ? tip : at(arrow.move.from) + (tip - at(arrow.move.from)).unit() * scaled(12), tip};
}

// A man who is not quite there yet, with a plus. An arrow would look like a neighbour's slide.
void BoardPainter::arrival(const Arrow& arrow, float alpha) const {
    const Colour colour = colour_of(arrow.kind).faded(alpha);
    const Vec centre = at(arrow.move.to);
    man(centre, arrow.side, 0.92F, 0.72F * alpha);
    ui_.ring(centre, scaled(man_radius), ink::white_shine.faded(alpha), scaled(8));
    if (arrow.kind == ArrowKind::mistake)
        ui_.dashed_ring(centre, scaled(man_radius), 10, 0.7F, colour, scaled(5));
    else
        ui_.ring(centre, scaled(man_radius), colour, scaled(5));
    ui_.disc(centre, scaled(12), colour);
    for (const Vec arm : {Vec{scaled(6.5F), 0}, Vec{0, scaled(6.5F)}})
        ui_.line(centre - arm, centre + arm, ink::chalk.faded(alpha), scaled(3));
}

void BoardPainter::slide(const Arrow& arrow, float alpha) const {
    const Colour colour = colour_of(arrow.kind).faded(alpha);
    const Colour casing = ink::white_shine.faded(0.9F * alpha);
    if (arrow.kind == ArrowKind::reply && !arrow.label.empty()) {
        man(at(arrow.move.to), arrow.side, 1, 0.45F * alpha);
        ui_.dashed_ring(at(arrow.move.to), scaled(man_radius), 16, 0.55F, colour, scaled(2));
    }
    const auto [tail, tip] = ends_of(arrow);
    const Vec way = (tip - tail).unit();
    const Vec neck = tip - way * scaled(25);
    const std::array head{tip, neck + way.across() * scaled(15), neck - way.across() * scaled(15)};
    ui_.line(tail, neck, casing, scaled(13));
    ui_.path(head, casing, scaled(4), true);
    if (arrow.kind == ArrowKind::mistake) {
        const int dashes = static_cast<int>((neck - tail).length() / scaled(14)) + 1;
        for (int i = 0; i < dashes; ++i)
            ui_.path(std::array{between(tail, neck, (i + 0.F) / dashes), between(tail, neck, (i + 0.7F) / dashes)},
                     colour, scaled(9));
    } else {
        ui_.line(tail, neck, colour, scaled(9));
    }
    ui_.polygon(head, colour);
}

void BoardPainter::arrows(const std::vector<Arrow>& all, PointSet occupied, float alpha) const {
    std::vector<Rect> taken;
    const auto reserve = [&](Vec centre, float radius) {
        taken.push_back(Rect::around(centre, 2 * radius, 2 * radius));
    };
    // Two moves that differ only in the man taken are drawn once, in the colour of neither.
    const bool are_twins = all.size() == 2 && all[0].move.without_capture() == all[1].move.without_capture();
    for (const Arrow& arrow : all) {
        const Arrow drawn{arrow.move, arrow.side, are_twins ? ArrowKind::shared : arrow.kind, arrow.label};
        arrow.move.places() ? arrival(drawn, alpha) : slide(drawn, alpha);
        const auto [tail, tip] = ends_of(arrow);
        for (const float share : {0.15F, 0.5F, 0.85F})
            reserve(between(tail, tip, share), scaled(arrow.move.places() ? 30 : 13));
        if (!arrow.move.captures()) continue;
        const Colour colour = colour_of(arrow.kind).faded(alpha);
        ui_.ring(at(arrow.move.capture), scaled(man_radius + 3), colour, scaled(4));
        cross_badge(at(arrow.move.capture), colour);
        reserve(at(arrow.move.capture), scaled(34));
    }
    for (const Arrow& arrow : all) {
        if (arrow.label.empty()) continue;
        const auto [tail, tip] = ends_of(arrow);
        const Vec anchor = are_twins && arrow.move.captures() ? at(arrow.move.capture) : between(tail, tip, 0.5F);
        const std::string& label = arrow.label;
        const Rect pill = place_for(ui_.width_of(label, type::caption.medium()) + 18, anchor, occupied, taken);
        taken.push_back(pill.inset(-3));
        ui_.fill(pill.inset(-1.5F), ink::white_shine, 13);
        ui_.fill(pill, colour_of(arrow.kind), 11);
        ui_.label(pill, label, type::caption.medium(), ink::chalk, Align::centre);
    }
}

// Beside the anchor, clear of arrows and other labels, and where it covers the fewest men.
Rect BoardPainter::place_for(float width, Vec anchor, PointSet occupied, const std::vector<Rect>& taken) const {
    const auto overlap = [](Rect one, Rect other) {
        return std::max(0.F, std::min(one.right(), other.right()) - std::max(one.x, other.x)) *
               std::max(0.F, std::min(one.bottom(), other.bottom()) - std::max(one.y, other.y));
    };
    const auto cost = [&](Rect pill) {
        float sum = 20 * (pill.w * pill.h - overlap(pill, rect_)) + (pill.centre() - anchor).length();
        for (const Point point : occupied) sum += overlap(pill, Rect::around(at(point), scaled(50), scaled(50)));
        for (const Rect& other : taken) sum += 10 * overlap(pill, other);
        return sum;
    };
    std::vector<Rect> places;
    for (const float across : {0.F, -0.6F, 0.6F, -1.F, 1.F, -1.3F, 1.3F})
        for (const float down : {0.F, -0.7F, 0.7F, -1.F, 1.F})
            places.push_back(
                Rect::around(anchor + Vec{across * (width / 2 + scaled(26)), down * (13 + scaled(34))}, width, 22));
    return std::ranges::min(places, {}, cost);
}

void BoardPainter::drawing(Drawing drawing, float alpha) const {
    const Colour colour = colour_of(drawing.ink).faded(alpha), edge = ink::notice.faded(0.55F * alpha);
    if (drawing.from == drawing.to) {
        ui_.ring(at(drawing.to), scaled(34), edge, scaled(8));
        return ui_.ring(at(drawing.to), scaled(34), colour, scaled(5));
    }
    const Vec way = (at(drawing.to) - at(drawing.from)).unit();
    const Vec tail = at(drawing.from), tip = at(drawing.to) - way * scaled(4), back = tip - way * scaled(18);
    for (const auto& [shade, width] : {std::pair(edge, scaled(9)), std::pair(colour, scaled(6))})
        for (const Vec end : {tail, back + way.across() * scaled(13), back - way.across() * scaled(13)})
            ui_.line(end, tip, shade, width);
}

void BoardPainter::men(const Position& position) const {
    for (const Side side : side_names.values())
        for (const Point point : position.men(side)) man(at(point), side, 1.15F);
}

void BoardPainter::small_move(Move move, Colour colour) const {
    if (!move.exists()) return;
    for (const auto& [shade, edge] : {std::pair(ink::white_shine, 1.2F), std::pair(colour, 0.F)}) {
        if (!move.places()) ui_.line(at(move.from), at(move.to), shade, scaled(16) + 2 * edge);
        ui_.disc(at(move.to), scaled(24) + edge, shade);
        if (move.captures()) ui_.ring(at(move.capture), scaled(36), shade, scaled(11) + 2 * edge);
    }
}

void draw_value(const Ui& ui, Vec centre, float radius, Value value) {
    const Rect box = Rect::around(centre, 2 * radius, 2 * radius);
    const float rounding = value == Value::loss ? radius * 0.3F : radius;
    ui.fill(box, value == Value::win ? ink::guide : value == Value::loss ? ink::played : ink::white_shine, rounding);
    ui.outline(box, value == Value::draw ? ink::white_rim : ink::white_shine, rounding);
    ui.label(box.inset(-4), say_of({"value-letter", value_names}, value), {radius * 1.15F, 2 * radius, Weight::bold},
             value == Value::draw ? ink::notice : ink::chalk, Align::centre);
}

}  // namespace millwright::gui
