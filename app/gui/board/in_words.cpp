#include "gui/board/in_words.hpp"

#include "notation/notation.hpp"

namespace millwright::gui {

std::string position_in_words(const Position& position) {
    std::vector<std::string> sentences;
    for (const Side side : side_names.values()) {
        std::vector<std::string> points;
        for (const Point point : position.men(side)) points.push_back(name(point));
        if (!points.empty()) sentences.push_back(say("mirror.men", {{"side", side}, {"points", listed(points)}}));
    }
    return sentences.empty() ? say("mirror.empty-board") : joined(sentences);
}

std::string point_in_words(Point point, const Position& shown, const BoardView& view, const Gesture& gesture) {
    std::vector<std::string> facts{name(point), shown.empty().has(point)            ? say("mirror.empty")
                                                : shown.men(Side::white).has(point) ? say("side.white")
                                                                                    : say("side.black")};
    const auto add = [&](Key key, PointSet points) {
        if (points.has(point)) facts.push_back(say(key));
    };
    add("mirror.lifted", gesture.selected());
    add("mirror.destination", gesture.destinations(view.legal));
    add("mirror.victim", gesture.victims(view.legal));
    add("mirror.lit", view.marks.points | view.marks.threats | points_of(view.marks.lines));
    add("mirror.danger", view.marks.dangers | points_of(view.marks.warning_lines));
    return joined(facts, ", ");
}

std::string move_in_words(const Position& position, Move move) {
    if (!move.exists()) return {};
    const Side side = opponent(position.to_move());
    const std::string made = move.places()
                                 ? say("mirror.placed", {{"side", side}, {"point", move.to}})
                                 : say("mirror.moved", {{"side", side}, {"from", move.from}, {"to", move.to}});
    return joined(
        std::array{made, move.captures() ? say("mirror.took", {{"side", side}, {"point", move.capture}}) : ""});
}

std::string arrows_in_words(const BoardView& view) {
    std::vector<std::string> moves;
    for (const Arrow& arrow : view.marks.arrows) moves.push_back(to_text(arrow.move));
    return moves.empty() ? "" : say("mirror.arrows", {{"moves", listed(moves)}});
}

}  // namespace millwright::gui
