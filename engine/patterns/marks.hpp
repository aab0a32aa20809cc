// What an explanation wants drawn on the board. How it is drawn is the interface's business.
#pragma once

#include <string>
#include <vector>

#include "patterns/patterns.hpp"

namespace millwright {

enum class ArrowKind {
    guide,
    reply,
    mistake,
    shared
};  // the last is what a mistake and the better move have in common

struct Arrow {
    Move move;
    Side side = Side::white;
    ArrowKind kind = ArrowKind::guide;
    std::string label;
};

struct Marks {
    PointSet points;   // picked out
    PointSet threats;  // where a mill is about to close
    PointSet dangers;  // the same for the opponent, and whatever else is the trouble
    PointSet wrong;    // a wrong try
    Lines lines;
    Lines warning_lines;
    std::vector<Arrow> arrows;

    // By anything but an arrow.
    PointSet lit() const { return points | threats | dangers | points_of(lines) | points_of(warning_lines); }

    void add(const Marks& more) {
        points |= more.points;
        threats |= more.threats;
        dangers |= more.dangers;
        wrong |= more.wrong;
        lines.append_range(more.lines);
        warning_lines.append_range(more.warning_lines);
        arrows.append_range(more.arrows);
    }
};

}  // namespace millwright
