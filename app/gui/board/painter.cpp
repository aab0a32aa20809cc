#include "gui/board/painter.hpp"

#include "gui/draw/icons.hpp"

namespace millwright::gui {
namespace {

constexpr float inset = 68, grid_step = 84;

Colour colour_of(ArrowKind kind) {
    return kind == ArrowKind::guide ? ink::guide : kind == ArrowKind::reply ? ink::wrong : ink::played;
}

}  // namespace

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
    if (rect_.w < 300) return;
    const Font font{std::max(11.F, scaled(14)), 16, Weight::medium};
    for (int i = 0; i < 7; ++i) {
        const float along = scaled(inset + grid_step * i);
        ui_.label(Rect::around({rect_.x + along, rect_.bottom() - scaled(19)}, 20, 16),
                  std::string(1, static_cast<char>('a' + i)), font, palette.coordinates, Align::centre);
        ui_.label(Rect::around({rect_.x + scaled(18), rect_.y + along}, 20, 16), std::to_string(7 - i), font,
                  palette.coordinates, Align::centre);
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

void BoardPainter::threat_ring(Point point) const {
    ui_.ring(at(point), scaled(19), ink::guide_pale.faded(0.6F), scaled(6));
    ui_.dashed_ring(at(point), scaled(19), 9, 0.6F, ink::guide, scaled(3.2F));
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

// A placement comes in at a slant, clear of the lines, from the side of its owner's tray.
std::pair<Vec, Vec> BoardPainter::ends_of(const Arrow& arrow) const {
    const Vec tip = at(arrow.move.to);
    if (!arrow.move.places()) return {at(arrow.move.from) + (tip - at(arrow.move.from)).unit() * scaled(12), tip};
    const Cell cell = cell_of(arrow.move.to);
    const bool from_below = cell.rank == 6 || (cell.rank > 0 && arrow.side == Side::white);
    const Vec way = Vec{cell.file > 3 ? -1.F : 1.F, from_below ? 1.F : -1.F}.unit();
    return {tip + way * scaled(78), tip + way * scaled(14)};
}

void BoardPainter::arrow(const Arrow& arrow, float alpha) const {
    const Colour colour = colour_of(arrow.kind).faded(alpha);
    const Colour casing = ink::white_shine.faded(0.9F * alpha);
    if (arrow.move.places() || (arrow.kind == ArrowKind::reply && !arrow.label.empty())) {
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
    if (arrow.move.captures()) cross_badge(at(arrow.move.capture), colour);
}

void BoardPainter::arrow_label(const Arrow& arrow, PointSet occupied) const {
    const Font font = type::caption.medium();
    const float width = ui_.width_of(arrow.label, font) + 18;
    const auto [tail, tip] = ends_of(arrow);
    const Vec middle = arrow.move.places() ? tail : between(tail, tip, 0.5F);
    const auto cost = [&](Vec centre) {
        float sum = std::abs(centre.x - rect_.centre().x) + width / 2 > rect_.w / 2 ? 1000 : 0;
        const auto overlap = [&](Vec other, float reach) {
            return std::max(0.F, std::min(width / 2 + reach - std::abs(centre.x - other.x),
                                          12 + reach - std::abs(centre.y - other.y)));
        };
        for (const Point point : occupied) sum += overlap(at(point), scaled(man_radius));
        return sum + 2 * overlap(between(tail, tip, 0.3F), scaled(10)) +
               2 * overlap(between(tail, tip, 0.8F), scaled(14));
    };
    const float aside = width / 2 + scaled(22);
    const float above = 12 + scaled(32);
    const std::array places{middle + Vec{aside, 0}, middle - Vec{aside, 0}, middle - Vec{0, above},
                            middle + Vec{0, above}};
    const Rect pill = Rect::around(std::ranges::min(places, {}, cost), width, 22);
    ui_.fill(pill.inset(-1.5F), ink::white_shine, 13);
    ui_.fill(pill, colour_of(arrow.kind), 11);
    ui_.label(pill, arrow.label, font, ink::chalk, Align::centre);
}

void BoardPainter::notice(std::string_view text, Colour colour, Colour tint) const {
    const Font font{ui_.compact ? 13.F : 14.F, ui_.compact ? 16.F : 18.F, Weight::medium};
    const auto lines = ui_.wrapped(text, font, rect_.w - 40);
    float width = 0;
    for (const std::string_view line : lines) width = std::max(width, ui_.width_of(line, font));
    const float height = font.line * lines.size() + 9;
    const Rect pill{rect_.centre().x - width / 2 - 13, rect_.y + scaled(34) - height, width + 26, height};
    ui_.shadow(pill, 13);
    ui_.fill(pill, tint, 13);
    ui_.paragraph(pill.inset(12, 4.5F), text, font, colour, Align::centre);
}

void draw_value(const Ui& ui, Vec centre, float radius, Value value) {
    const Rect box = Rect::around(centre, 2 * radius, 2 * radius);
    const float rounding = value == Value::loss ? radius * 0.3F : radius;
    ui.fill(box, value == Value::win ? ink::guide : value == Value::loss ? ink::played : ink::white_shine, rounding);
    ui.outline(box, value == Value::draw ? ink::white_rim : ink::white_shine, rounding);
    ui.label(box.inset(-4), say_of("value-letter", value_names[value]), {radius * 1.15F, 2 * radius, Weight::bold},
             value == Value::draw ? ink::notice : ink::chalk, Align::centre);
}

}  // namespace millwright::gui
