#include "gui/draw/icons.hpp"

namespace millwright::gui {
namespace {

// Draws on a grid from -10 to 10.
struct Pen {
    const Canvas& canvas;
    Vec centre;
    float unit;
    Colour colour;
    float width;

    Vec at(Vec point) const { return centre + point * unit; }
    void stroke(std::initializer_list<Vec> points) const {
        for (const Vec* point = points.begin() + 1; point != points.end(); ++point)
            canvas.line(at(point[-1]), at(*point), colour, width);
    }
    void square(float reach) const {
        stroke({{-reach, -reach}, {reach, -reach}, {reach, reach}, {-reach, reach}, {-reach, -reach}});
    }
    // Angles are in turns, clockwise from the right.
    void arc(Vec middle, float radius, float from, float to) const {
        canvas.arc(at(middle), radius * unit, from * full_turn, to * full_turn, colour, width);
    }
    void circle(Vec middle, float radius) const { canvas.ring(at(middle), radius * unit, colour, width); }
    void star(bool filled) const {
        std::array<Vec, 10> points;
        for (int i = 0; i < 10; ++i) points[i] = at(polar(i % 2 ? 4.6F : 10, full_turn * (i / 10.F - 0.25F)));
        filled ? canvas.polygon(points, colour) : canvas.path(points, colour, 1, true);
    }
};

void draw_place_icon(const Pen& pen, Icon icon) {
    switch (icon) {
    case Icon::logo:
        pen.square(9.5F);
        pen.square(4);
        for (const Vec way : {Vec{1, 0}, Vec{-1, 0}, Vec{0, 1}, Vec{0, -1}}) pen.stroke({way * 4, way * 9.5F});
        return;
    case Icon::home:
        pen.stroke({{-9, -1}, {0, -9}, {9, -1}});
        return pen.stroke({{-6.5F, -3}, {-6.5F, 8}, {-2, 8}, {-2, 2}, {2, 2}, {2, 8}, {6.5F, 8}, {6.5F, -3}});
    case Icon::book:
        return pen.stroke(
            {{0, -5}, {-3, -7}, {-9, -7}, {-9, 6}, {-3, 6}, {0, 8}, {0, -5}, {3, -7}, {9, -7}, {9, 6}, {3, 6}, {0, 8}});
    case Icon::puzzle:
        pen.stroke({{-3.5F, -4}, {-8, -4}, {-8, 8}, {4.5F, 8}, {4.5F, 4}});
        pen.stroke({{0, -4}, {4.5F, -4}, {4.5F, 0}});
        pen.arc({-1.8F, -6}, 2.7F, 0.36F, 1.14F);
        return pen.arc({6.5F, 2}, 2.7F, 0.61F, 1.39F);
    case Icon::play: return pen.stroke({{-5, -8}, {8, 0}, {-5, 8}, {-5, -8}});
    case Icon::graph:
        pen.stroke({{-8, -8}, {-8, 8}, {9, 8}});
        return pen.stroke({{-4.5F, 3}, {-1, -2}, {2.5F, 1}, {8, -6}});
    case Icon::compass:
        pen.circle({}, 8.5F);
        return pen.stroke({{4, -4}, {1.5F, 1.5F}, {-4, 4}, {-1.5F, -1.5F}, {4, -4}});
    case Icon::bars:
        pen.stroke({{-8.5F, 8}, {-8.5F, 1}, {-3, 1}});
        pen.stroke({{-3, 8}, {-3, -8}, {3, -8}, {3, 8}});
        return pen.stroke({{3, -3}, {8.5F, -3}, {8.5F, 8}, {-8.5F, 8}});
    case Icon::branches:
        for (const Vec node : {Vec{0, -6.5F}, Vec{-6.5F, 6.5F}, Vec{6.5F, 6.5F}}) pen.circle(node, 2.6F);
        pen.stroke({{0, -3.9F}, {0, 0}});
        return pen.stroke({{-6.5F, 3.9F}, {-6.5F, 0}, {6.5F, 0}, {6.5F, 3.9F}});
    case Icon::letters:
        pen.stroke({{-9.5F, 6}, {-5, -7}, {-0.5F, 6}});
        pen.stroke({{-8, 2}, {-2, 2}});
        return pen.stroke({{3, -2}, {9, -2}, {3, 6}, {9, 6}});
    case Icon::question:
        pen.circle({}, 9);
        pen.arc({0, -2.2F}, 2.9F, 0.5F, 1.25F);
        pen.stroke({{0, 0.7F}, {0, 2}});
        return pen.circle({0, 5}, 0.35F);
    case Icon::more:
        for (const float along : {-7.F, 0.F, 7.F}) pen.circle({along, 0}, 1.2F);
        return;
    case Icon::sliders:
        for (const float side : {-1.F, 1.F}) {
            pen.circle({3 * side, 4.5F * side}, 2.4F);
            pen.stroke({{-8 * side, 4.5F * side}, {0.5F * side, 4.5F * side}});
            pen.stroke({{5.5F * side, 4.5F * side}, {8 * side, 4.5F * side}});
        }
        return;
    default: return;
    }
}

}  // namespace

void draw_icon(const Canvas& canvas, Icon icon, Vec centre, float size, Colour colour) {
    const float width = std::max(icon == Icon::tick || icon == Icon::cross ? 2.F : 1.6F, size / 16);
    const Pen pen{canvas, centre, size / 21, colour, width};
    switch (icon) {
    case Icon::bulb:
        pen.arc({0, -3}, 6, 0.36F, 1.14F);
        pen.stroke({{-3.8F, 1.6F}, {-2.6F, 5}, {2.6F, 5}, {3.8F, 1.6F}});
        return pen.stroke({{-2, 8.5F}, {2, 8.5F}});
    case Icon::undo:
    case Icon::redo: {
        const float way = icon == Icon::undo ? 1 : -1;
        pen.stroke({{-4 * way, -7}, {-8 * way, -3}, {-4 * way, 1}});
        pen.stroke({{-8 * way, -3}, {3 * way, -3}});
        pen.arc({3 * way, 2}, 5, -0.25F * way, 0.5F - 0.25F * way);
        return pen.stroke({{3 * way, 7}, {-2 * way, 7}});
    }
    case Icon::cup:
        pen.stroke({{-5, -2}, {-5, -8}, {5, -8}, {5, -2}});
        pen.arc({0, -2}, 5, 0, 0.5F);
        for (const float way : {-1.F, 1.F})
            pen.stroke({{5 * way, -6}, {9 * way, -6}, {8.5F * way, -2.5F}, {5 * way, -0.5F}});
        pen.stroke({{0, 3}, {0, 8}});
        return pen.stroke({{-4, 8}, {4, 8}});
    case Icon::printer:
        pen.stroke({{-5, -3}, {-5, -8.5F}, {5, -8.5F}, {5, -3}});
        pen.stroke({{-5, 5}, {-9, 5}, {-9, -3}, {9, -3}, {9, 5}, {5, 5}});
        return pen.stroke({{-5, 1.5F}, {5, 1.5F}, {5, 9}, {-5, 9}, {-5, 1.5F}});
    case Icon::clock: pen.circle({}, 8.5F); return pen.stroke({{0, -4.5F}, {0, 0}, {3.5F, 2}});
    case Icon::flag: return pen.stroke({{-6, 9}, {-6, -8}, {7, -8}, {3.5F, -3.5F}, {7, 1}, {-6, 1}});
    case Icon::retry: pen.arc({}, 7.5F, -0.42F, 0.45F); return pen.stroke({{-7.5F, -8}, {-7, -3}, {-2, -3.5F}});
    case Icon::eye:
        pen.arc({0, 5}, 11, 0.575F, 0.925F);
        pen.arc({0, -5}, 11, 0.075F, 0.425F);
        return pen.circle({}, 2.4F);
    case Icon::speaker:
        pen.stroke({{-9, -3}, {-5, -3}, {0, -7.5F}, {0, 7.5F}, {-5, 3}, {-9, 3}, {-9, -3}});
        pen.arc({}, 5, -0.11F, 0.11F);
        return pen.arc({}, 9, -0.13F, 0.13F);
    case Icon::tick: return pen.stroke({{-6, 0.5F}, {-2, 4.5F}, {6, -4.5F}});
    case Icon::cross: pen.stroke({{-5, -5}, {5, 5}}); return pen.stroke({{5, -5}, {-5, 5}});
    case Icon::target: pen.circle({}, 8); return pen.circle({}, 3.2F);
    case Icon::shield:
        pen.stroke({{0, -9}, {7.5F, -6}, {7.5F, 1}, {5, 6}, {0, 9.5F}, {-5, 6}, {-7.5F, 1}, {-7.5F, -6}, {0, -9}});
        return pen.stroke({{-3, 0}, {-0.7F, 2.5F}, {3.3F, -2.5F}});
    case Icon::forward: pen.stroke({{-7, 0}, {7, 0}}); return pen.stroke({{2, -5}, {7, 0}, {2, 5}});
    case Icon::left: return pen.stroke({{3, -6}, {-3, 0}, {3, 6}});
    case Icon::right: return pen.stroke({{-3, -6}, {3, 0}, {-3, 6}});
    case Icon::first:
    case Icon::last: {
        const float way = icon == Icon::last ? 1 : -1;
        pen.stroke({{-5 * way, -6}, {way, 0}, {-5 * way, 6}});
        return pen.stroke({{5 * way, -6}, {5 * way, 6}});
    }
    case Icon::bin:
        pen.stroke({{-8, -5}, {8, -5}});
        pen.stroke({{-3, -5}, {-3, -8}, {3, -8}, {3, -5}});
        return pen.stroke({{-6, -5}, {-5, 9}, {5, 9}, {6, -5}});
    case Icon::up: return pen.stroke({{-6, 3}, {0, -3}, {6, 3}});
    case Icon::down: return pen.stroke({{-6, -3}, {0, 3}, {6, -3}});
    case Icon::pen: pen.stroke({{-7, 7}, {7, -7}}); return pen.stroke({{-1, -7}, {7, -7}, {7, 1}});
    case Icon::pencil: return pen.stroke({{-8, 8}, {-7, 3}, {4, -8}, {8, -4}, {-3, 7}, {-8, 8}});
    case Icon::note: return pen.stroke({{-8, -7}, {8, -7}, {8, 4}, {0, 4}, {-4, 8.5F}, {-4, 4}, {-8, 4}, {-8, -7}});
    case Icon::funnel: return pen.stroke({{-8, -7}, {8, -7}, {2, 1}, {2, 8}, {-2, 6}, {-2, 1}, {-8, -7}});
    case Icon::person: pen.circle({0, -4}, 4); return pen.arc({0, 10}, 7.5F, 0.52F, 0.98F);
    case Icon::star: return pen.star(true);
    case Icon::star_outline: return pen.star(false);
    default: return draw_place_icon(pen, icon);
    }
}

}  // namespace millwright::gui
