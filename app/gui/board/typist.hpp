#pragma once

#include <string>

#include "gui/draw/ui.hpp"
#include "rules/board.hpp"

namespace millwright::gui {

// Turns typing into points, each of which acts as a click: "d6-d5xc3" and "d6d5c3" are the same three.
class Typist {
public:
    // At most one a frame, so that the board can answer each.
    Point next_point(Ui& ui);
    // What to show while a point is half typed, or when there is no such point.
    const std::string& prompt() const { return prompt_; }

private:
    void listen();

    std::string waiting_, prompt_;
    char struck_ = ' ';  // the English letter of the key that is down, until what it types arrives
};

}  // namespace millwright::gui
