// Draws the board, its men and its marks. Lengths are for a board of side 640, and scale with it.
#pragma once

#include "gui/draw/ui.hpp"
#include "patterns/marks.hpp"
#include "rules/game_tree.hpp"

namespace millwright::gui {

void draw_man(const Ui& ui, Vec centre, float radius, Side side, float alpha = 1);

Colour colour_of(Drawing::Ink ink);

// W, D or L, each in a shape of its own.
void draw_value(const Ui& ui, Vec centre, float radius, Value value);

class BoardPainter {
public:
    static constexpr float man_radius = 28, click_radius = 42;

    BoardPainter(Ui& ui, Rect rect) : ui_(ui), rect_(rect), unit_(rect.w / 640) {}

    float scaled(float length) const { return length * unit_; }
    Vec at(Point point) const;
    Point point_near(Vec place) const;

    void wood() const;
    void coordinates() const;
    void lit_line(PointSet line, Colour core, Colour band, float alpha) const;
    void mill_glow(PointSet line, float alpha) const;
    void trail(Move move) const;
    void halo(Point point, Colour edge, Colour fill, bool under_man) const;
    void man(Vec centre, Side side, float size = 1, float alpha = 1) const;
    void last_move_dot(Point point, Side side) const;
    void destination(Point point) const;
    void threat_ring(Point point, Colour colour, Colour pale, bool round_man) const;
    void chalk_ring(Point point, float drawn) const;
    void cross_badge(Vec man_centre, Colour colour) const;
    // With their labels.
    void arrows(const std::vector<Arrow>& all, PointSet occupied, float alpha) const;
    // Thin and bright, so that nobody takes it for the coach's.
    void drawing(Drawing drawing, float alpha = 1) const;
    // For a board too small for labels and fine lines.
    void men(const Position& position) const;
    void small_move(Move move, Colour colour) const;

private:
    std::pair<Vec, Vec> ends_of(PointSet line) const;
    std::pair<Vec, Vec> ends_of(const Arrow& arrow) const;
    void arrival(const Arrow& arrow, float alpha) const;
    void slide(const Arrow& arrow, float alpha) const;
    Rect place_for(float width, Vec anchor, PointSet occupied, const std::vector<Rect>& taken) const;

    Ui& ui_;
    Rect rect_;
    float unit_;
};

}  // namespace millwright::gui
