#include "print/diagram.hpp"

#include <cmath>

#include "notation/notation.hpp"
#include "support/unicode.hpp"

namespace millwright {
namespace {

constexpr int margin = 44, grid = 52, board_side = 2 * margin + 6 * grid, man_size = 18, text_row = 26;

struct Spot {
    int x, y;
};

Spot spot_of(Point point) {
    const Cell cell = cell_of(point);
    return {margin + grid * cell.file, margin - 12 + grid * (6 - cell.rank)};
}

// <name a="1" b="2" style>content</name>
std::string element(std::string_view name, std::initializer_list<Arg> attributes, std::string_view style,
                    std::string_view content = {}) {
    std::string text = "<" + std::string(name);
    for (const Arg& each : attributes) text.append(" ").append(each.name).append("=\"").append(each.value).append("\"");
    text.append(" ").append(style);
    return content.empty() ? text + "/>\n" : text.append(">").append(content).append("</").append(name).append(">\n");
}

std::string stroke(Spot from, Spot to, std::string_view style) {
    return element("line", {{"x1", from.x}, {"y1", from.y}, {"x2", to.x}, {"y2", to.y}}, style);
}

std::string round_mark(Point point, int radius, std::string_view style) {
    return element("circle", {{"cx", spot_of(point).x}, {"cy", spot_of(point).y}, {"r", radius}}, style);
}

std::string words_at(Spot spot, std::string_view words, int size) {
    return element("text", {{"x", spot.x}, {"y", spot.y}, {"font-size", size}}, R"(text-anchor="middle")",
                   escaped(words));
}

std::string lines_among(PointSet points, std::string_view style) {
    std::string svg;
    for (const Point from : points)
        for (const Point to : neighbours(from) & points)
            if (from < to) svg += stroke(spot_of(from), spot_of(to), style);
    return svg;
}

// Grey on white, so that it shows over both colours of men.
std::string arrow_for(Move move) {
    std::string svg;
    const Spot tip = spot_of(move.to);
    for (const char* style :
         {R"(stroke="#fff" stroke-width="10" fill="none")", R"(stroke="#444" stroke-width="5" fill="none")"}) {
        if (move.places()) {
            // A cross in the ring, lest it pass for a White man.
            svg += round_mark(move.to, man_size, style) + stroke({tip.x - 9, tip.y}, {tip.x + 9, tip.y}, style) +
                   stroke({tip.x, tip.y - 9}, {tip.x, tip.y + 9}, style);
        } else {
            const Spot tail = spot_of(move.from);
            const double angle = std::atan2(tail.y - tip.y, tail.x - tip.x);
            svg += stroke(tail, tip, style);
            for (const double turn : {-0.5, 0.5})
                svg += stroke({tip.x + static_cast<int>(std::lround(17 * std::cos(angle + turn))),
                               tip.y + static_cast<int>(std::lround(17 * std::sin(angle + turn)))},
                              tip, style);
        }
        if (!move.captures()) continue;
        const auto [x, y] = spot_of(move.capture);
        svg += stroke({x - 10, y - 10}, {x + 10, y + 10}, style) + stroke({x + 10, y - 10}, {x - 10, y + 10}, style);
    }
    return svg;
}

std::vector<std::string> caption_rows(std::string_view caption) {
    constexpr std::size_t row_letters = 42;
    std::vector<std::string> rows;
    for (const std::string_view word : words_of(caption))
        if (rows.empty() || letters_in(rows.back()) + letters_in(word) >= row_letters)
            rows.emplace_back(word);
        else
            rows.back().append(" ").append(word);
    return rows;
}

// A row each, as together they are wider than the board in some languages.
std::vector<std::string> turn_rows(const Position& position) {
    std::vector rows{say("play.side-to-move", {{"side", position.to_move()}})};
    if (position.placements_left() > 0)
        rows.push_back(
            say("line.hands", {{"white", position.in_hand(Side::white)}, {"black", position.in_hand(Side::black)}}));
    return rows;
}

}  // namespace

std::string escaped(std::string_view text) {
    std::string safe;
    for (const char letter : text) {
        if (std::string_view("&<>\"'").contains(letter))
            safe += "&#" + std::to_string(letter) + ";";
        else  // XML has no way to write the other control characters
            safe += static_cast<unsigned char>(letter) < ' ' && letter != '\n' ? ' ' : letter;
    }
    for (const std::string_view no_letter : {"\uFFFE", "\uFFFF"})
        for (std::size_t at = safe.find(no_letter); at != safe.npos; at = safe.find(no_letter, at))
            safe.replace(at, no_letter.size(), "\uFFFD");
    return safe;
}

std::string to_svg(const Diagram& diagram) {
    const Position& position = diagram.position;
    const Marks& marks = diagram.marks;
    std::vector<std::string> caption = diagram.shows_turn ? turn_rows(position) : std::vector<std::string>();
    caption.append_range(caption_rows(diagram.caption));
    const int height = board_side - 12 + text_row * static_cast<int>(caption.size());
    std::string svg = element("title", {}, "", escaped(to_text(position)));
    svg += element("rect", {{"width", board_side}, {"height", height}}, R"(fill="#fff")");
    for (const Lines& lines : {marks.lines, marks.warning_lines})
        for (const PointSet line : lines) svg += lines_among(line, R"(stroke="#ccc" stroke-width="16")");
    svg += lines_among(all_points, R"(stroke="#000" stroke-width="2")");
    for (const Point point : marks.points | marks.threats) svg += round_mark(point, man_size + 6, R"(fill="#bbb")");
    for (const Point point : position.empty()) svg += round_mark(point, 4, R"(fill="#000")");
    for (const Point point : position.men(Side::white))
        svg += round_mark(point, man_size, R"(fill="#fff" stroke="#000" stroke-width="2.5")");
    for (const Point point : position.men(Side::black)) svg += round_mark(point, man_size + 1, R"(fill="#000")");
    for (const Arrow& arrow : marks.arrows) svg += arrow_for(arrow.move);
    for (int i = 0; i < 7; ++i) {
        svg += words_at({margin + grid * i, board_side - 19}, std::string(1, static_cast<char>('a' + i)), 16);
        svg += words_at({11, margin - 6 + grid * i}, std::to_string(7 - i), 16);
    }
    for (int below = static_cast<int>(caption.size()); const std::string& row : caption) {
        const bool says_whose_turn = diagram.shows_turn && &row == caption.data();
        svg += words_at({board_side / 2, height - 8 - text_row * --below}, row, says_whose_turn ? 22 : 15);
    }
    return element("svg",
                   {{"xmlns", "http://www.w3.org/2000/svg"},
                    {"viewBox", "0 0 " + std::to_string(board_side) + " " + std::to_string(height)},
                    {"width", board_side},
                    {"height", height}},
                   R"(role="img" font-family="sans-serif" stroke-linecap="round")", "\n" + svg);
}

Result<void> write_as(const Path& file, std::string_view type, std::string_view content) {
    const std::string ending = folded(utf8_of(file.extension()));
    for (const char* other : {".png", ".jpg", ".jpeg", ".gif", ".pdf", ".doc", ".docx", ".odt"})
        if (ending == other) return fail("print.wrong-type", {{"type", type}, {"wrong", ending}});
    return write_file(file, content);
}

Result<void> write_svg(const Path& file, const Diagram& diagram) {
    constexpr std::size_t longest_caption = 400;
    if (letters_in(diagram.caption) > longest_caption) return fail("print.long-caption", {{"most", longest_caption}});
    return write_as(file, "SVG", to_svg(diagram));
}

}  // namespace millwright
