#pragma once

#include "gui/draw/canvas.hpp"

namespace millwright::gui {

enum class Icon {
    none,
    logo,
    home,
    book,
    puzzle,
    play,
    graph,
    compass,
    bars,
    branches,
    letters,
    question,
    sliders,
    bulb,
    undo,
    redo,
    cup,
    printer,
    clock,
    flag,
    retry,
    eye,
    tick,
    cross,
    target,
    shield,
    forward,
    left,
    right,
    first,
    last,
    bin,
    up,
    down,
    pen,
    pencil,
    note,
    funnel,
    person,
    more,
    star,
    star_outline,
    speaker,
};

void draw_icon(const Canvas& canvas, Icon icon, Vec centre, float size, Colour colour);

}  // namespace millwright::gui
