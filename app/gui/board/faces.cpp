#include "gui/board/faces.hpp"

namespace millwright::gui {
namespace {

constexpr Colour ivory = ink::white_shine, ebony = ink::black_man, pink{0xE8A79B};

// Draws in hundredths of the radius, with y downward. What is off the middle is drawn on both sides.
class Sketch {
public:
    Sketch(const Ui& ui, Vec centre, float radius) : ui_(ui), centre_(centre), unit_(radius / 100) {}

    // The tilt is clockwise, for the one on the right.
    void oval(Vec at, Vec radii, Colour colour, float tilt = 0) const { shape(oval_points(at, radii, tilt), colour); }
    void dot(Vec at, float radius, Colour colour) const { oval(at, {radius, radius}, colour); }
    // With the board's line round it.
    void part(Vec at, Vec radii, Colour colour, float tilt = 0) const { part(oval_points(at, radii, tilt), colour); }

    // The points run clockwise.
    void shape(const std::vector<Vec>& points, Colour colour) const {
        for (const std::vector<Vec>& each : both_sides(points)) ui_.polygon(each, colour);
    }
    void part(const std::vector<Vec>& points, Colour colour) const {
        for (const std::vector<Vec>& each : both_sides(points))
            ui_.path(each, ui_.palette.board_lines, 8 * unit_, true);
        shape(points, colour);
    }
    void stroke(const std::vector<Vec>& points, Colour colour = ebony) const {
        for (const std::vector<Vec>& each : both_sides(points)) ui_.path(each, colour, std::max(0.8F, 3.5F * unit_));
    }

    void eyes(Vec at, float radius = 8) const {
        dot(at, radius, ebony);
        dot(at - Vec{0, radius * 0.35F}, radius * 0.34F, ivory);
    }
    void smile(float y) const { stroke({{0, y - 8}, {0, y}, {6, y + 5}, {13, y + 3}}); }
    void whiskers(float y) const {
        stroke({{26, y}, {72, y - 7}});
        stroke({{26, y + 7}, {68, y + 13}});
    }

private:
    static std::vector<Vec> oval_points(Vec at, Vec radii, float tilt) {
        constexpr int corners = 28;
        const Vec along = polar(1, tilt);
        std::vector<Vec> points;
        for (int corner = 0; corner < corners; ++corner) {
            const Vec round = polar(1, full_turn * static_cast<float>(corner) / corners);
            points.push_back(at + along * (round.x * radii.x) + along.across() * (round.y * radii.y));
        }
        return points;
    }

    std::array<std::vector<Vec>, 2> both_sides(const std::vector<Vec>& points) const {
        std::array<std::vector<Vec>, 2> sides;
        for (const Vec point : points) {
            sides[0].push_back(centre_ + point * unit_);
            sides[1].push_back(centre_ + Vec{-point.x, point.y} * unit_);
        }
        std::ranges::reverse(sides[1]);
        return sides;
    }

    const Ui& ui_;
    Vec centre_;
    float unit_;
};

void sketch_mouse(const Sketch& pen) {
    constexpr Colour fur{0xC9C2B8};
    pen.part({43, -35}, {32, 32}, fur);
    pen.dot({44, -35}, 21, pink);
    pen.part({0, 18}, {50, 48}, fur);
    pen.eyes({20, 8});
    pen.whiskers(34);
    pen.smile(44);
    pen.dot({0, 32}, 9, pink);
}

void sketch_rabbit(const Sketch& pen) {
    pen.part({25, -43}, {16, 43}, ivory, 0.2F);
    pen.oval({25, -45}, {7, 31}, pink, 0.2F);
    pen.part({0, 32}, {52, 46}, ivory);
    pen.eyes({22, 20});
    pen.part({{0, 52}, {7, 53}, {7, 64}, {0, 64}}, ivory);
    pen.smile(48);
    pen.oval({0, 38}, {9, 6}, pink);
}

void sketch_hedgehog(const Sketch& pen) {
    constexpr int spines = 30;
    std::vector<Vec> coat;
    for (int at = 0; at < spines; ++at)
        coat.push_back(polar(at % 2 == 0 ? 86 : 64, full_turn * (static_cast<float>(at) / spines - 0.25F)));
    pen.shape(coat, Colour{0x5E4630});
    constexpr Colour skin{0xF3E2C3};
    pen.dot({21, 0}, 29, skin);
    pen.oval({0, 24}, {46, 38}, skin);
    pen.eyes({20, 6});
    pen.smile(43);
    pen.dot({0, 29}, 10, ebony);
}

void sketch_squirrel(const Sketch& pen) {
    constexpr Colour fur{0xA8552B}, cheek{0xF7E8CE};
    pen.part({{16, -30}, {28, -62}, {44, -84}, {52, -54}, {46, -14}}, fur);
    pen.oval({36, -44}, {6, 16}, cheek, 0.2F);
    pen.part({0, 14}, {53, 54}, fur);
    pen.oval({21, 41}, {25, 20}, cheek);
    pen.dot({23, 0}, 14, cheek);
    pen.eyes({23, 0}, 10);
    pen.part({{0, 43}, {6, 44}, {6, 58}, {0, 58}}, ivory);
    pen.smile(38);
    pen.oval({0, 26}, {9, 6}, ebony);
}

void sketch_cat(const Sketch& pen) {
    constexpr Colour fur{0x3A3633};
    pen.part({{12, -34}, {54, -70}, {60, -6}}, fur);
    pen.shape({{30, -34}, {49, -52}, {51, -20}}, pink);
    pen.part({0, 14}, {62, 52}, fur);
    pen.oval({26, 4}, {15, 11}, ink::mill, -0.25F);
    pen.oval({26, 4}, {4, 10}, ebony);
    pen.stroke({{24, 32}, {76, 24}}, ivory);
    pen.stroke({{24, 40}, {70, 48}}, ivory);
    pen.stroke({{0, 30}, {0, 40}, {6, 45}, {13, 43}}, ivory);
    pen.shape({{-9, 24}, {9, 24}, {0, 34}}, pink);
}

void sketch_badger(const Sketch& pen) {
    pen.part({47, -42}, {18, 18}, ivory);
    pen.dot({46, -40}, 12, ebony);
    pen.part({{0, -56}, {30, -52}, {54, -32}, {66, 2}, {52, 34}, {20, 66}, {0, 72}}, ivory);
    pen.shape({{14, -54}, {30, -52}, {46, -38}, {44, 4}, {20, 50}, {12, 44}}, Colour{0x34312E});
    pen.dot({28, 0}, 9, ivory);
    pen.eyes({28, 0}, 6.5F);
    pen.oval({0, 56}, {15, 11}, ebony);
}

void sketch_bear(const Sketch& pen) {
    constexpr Colour fur{0x7D5230}, muzzle{0xE9CFA6};
    pen.part({46, -44}, {22, 22}, fur);
    pen.dot({46, -44}, 11, muzzle);
    pen.part({0, 10}, {64, 59}, fur);
    pen.oval({0, 35}, {29, 25}, muzzle);
    pen.eyes({26, -4});
    pen.smile(42);
    pen.oval({0, 25}, {13, 9}, ebony);
}

void sketch_fox(const Sketch& pen) {
    constexpr Colour fur{0xDD7430};
    pen.part({{12, -34}, {52, -76}, {60, -10}}, fur);
    pen.shape({{30, -36}, {48, -57}, {51, -24}}, ebony);
    pen.part({{0, -42}, {32, -38}, {56, -18}, {78, 18}, {44, 42}, {12, 70}, {0, 72}}, fur);
    pen.shape({{78, 18}, {44, 42}, {12, 70}, {0, 72}, {0, 60}, {14, 30}, {36, 14}}, ivory);
    pen.oval({27, 1}, {11, 6}, ebony, -0.45F);
    pen.dot({26, -1}, 2.5F, ivory);
    pen.oval({0, 60}, {11, 9}, ebony);
}

void sketch_owl(const Sketch& pen) {
    constexpr Colour feathers{0x6F6358};
    pen.part({{10, -48}, {60, -66}, {58, -14}}, feathers);
    pen.part({0, 10}, {66, 62}, feathers);
    pen.dot({28, 0}, 31, Colour{0xF1E6D2});
    pen.dot({28, 0}, 19, Colour{0xE8A92C});
    pen.eyes({28, 0}, 12);
    pen.shape({{0, 12}, {11, 24}, {0, 46}, {-11, 24}}, Colour{0xE8A92C});
    pen.stroke({{16, 50}, {24, 57}, {32, 48}}, ivory);
}

constexpr std::array<void (*)(const Sketch&), all_partners.size()> sketches{
    sketch_mouse,  sketch_rabbit, sketch_hedgehog, sketch_squirrel, sketch_cat,
    sketch_badger, sketch_bear,   sketch_fox,      sketch_owl};

}  // namespace

void draw_face(const Ui& ui, Vec centre, float radius, Partner partner) {
    if (!ui.in_view(Rect::around(centre, 2 * radius, 2 * radius))) return;
    const Palette& palette = ui.palette;
    ui.disc(centre, radius, mixed(palette.board_bottom, palette.board_lines, 0.4F));
    ui.disc(centre, radius - 1, palette.board_top);
    sketches[static_cast<std::size_t>(partner)](Sketch(ui, centre, radius));
}

Item face(Partner partner, float radius) {
    return picture({2 * radius, 2 * radius}, [=](Ui& ui, Rect rect) { draw_face(ui, rect.centre(), radius, partner); });
}

}  // namespace millwright::gui
