#include "cli/text_mode/board_text.hpp"

#include "notation/notation.hpp"

namespace millwright::cli {

std::string move_text(const Position& position, Move move) {
    return say(move.captures() ? "console.plays-takes"_key : "console.plays"_key,
               {{"side", name(position.to_move())},
                {"move", to_text(move.without_capture())},
                {"point", move.captures() ? name(move.capture) : ""}});
}

std::string position_text(const Position& position) {
    std::vector<std::string> parts;
    for (const Side side : side_names.values()) {
        parts.push_back(say("console.men", {{"side", name(side)},
                                            {"points", position.men(side).any() ? joined(names(position.men(side)), " ")
                                                                                : say("console.none")}}));
        if (position.in_hand(side) > 0) parts.push_back(say("console.hand", {{"number", position.in_hand(side)}}));
    }
    parts.push_back(say("play.side-to-move", {{"side", name(position.to_move())}}) + ".");
    return joined(parts);
}

std::string marks_text(const Marks& marks) {
    std::vector<std::string> lines, arrows, parts;
    for (const Lines& kind : {marks.lines, marks.warning_lines})
        for (const PointSet line : kind) lines.push_back(line_text(line));
    for (const Arrow& arrow : marks.arrows) arrows.push_back(joined(std::array{arrow.label, to_text(arrow.move)}));
    for (const auto& [key, items] : {std::pair("console.lit"_key, lines),
                                     {"console.marked"_key, names(marks.points)},
                                     {"console.threatened"_key, names(marks.threats | marks.dangers)},
                                     {"console.arrows"_key, arrows}})
        if (!items.empty()) parts.push_back(say(key, {{"items", listed(items)}}));
    return joined(parts);
}

std::string diagram(const Position& position) {
    std::array<std::string, 8> rows{"7 .-----.-----.", "6 | .---.---. |", "5 | | .-.-. | |", "4 .-.-.   .-.-.",
                                    "3 | | .-.-. | |", "2 | .---.---. |", "1 .-----.-----.", "  a b c d e f g"};
    for (const Point point : all_points - position.empty())
        rows[6 - cell_of(point).rank][2 + 2 * cell_of(point).file] = position.men(Side::white).has(point) ? 'W' : 'B';
    return joined(rows, "\n");
}

}  // namespace millwright::cli
