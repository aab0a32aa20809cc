// A position as a picture.
#pragma once

#include "patterns/marks.hpp"
#include "rules/moves.hpp"
#include "support/files.hpp"

namespace millwright {

// Safe in the text and the attributes of HTML and of SVG.
std::string escaped(std::string_view text);

struct Diagram {
    Position position;
    Marks marks;  // its points, lines and arrows are drawn
    std::string caption;
    bool shows_turn = true;  // and the men in hand, below the board
};

// One <svg> element, in black and white, which also stands as a file of its own.
std::string to_svg(const Diagram& diagram);

// Both refuse a name such as "x.png" or "x.pdf", which promises another kind of file.
Result<void> write_svg(const Path& file, const Diagram& diagram);
Result<void> write_as(const Path& file, std::string_view type, std::string_view content);

}  // namespace millwright
