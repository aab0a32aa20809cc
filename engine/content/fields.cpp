#include "content/fields.hpp"

namespace millwright {

Position read_position(const JsonValue& value) { return value.checked(parse_position(value.text())); }

PointSet read_points(const std::vector<JsonValue>& items) {
    PointSet points;
    for (const JsonValue& item : items) {
        const auto point = parse_point(item.text());
        if (!point) item.reject(say("move.no-such-point", {{"text", item.text()}}));
        points |= *point;
    }
    return points;
}

PointSet read_line(const JsonValue& value) {
    std::string text = value.text();
    std::ranges::replace(text, '-', ' ');
    PointSet points;
    for (const std::string_view word : words_of(text)) points |= parse_point(word).value_or(Point::none);
    if (words_of(text).size() != 3 || !std::ranges::contains(mill_lines, points))
        value.reject(say("content.not-a-line", {{"text", value.text()}}));
    return points;
}

Moves read_moves(const std::vector<JsonValue>& items, const Position& position) {
    Moves moves;
    for (const JsonValue& item : items) moves.push_back(item.checked(parse_move(position, item.text())));
    return moves;
}

Game read_sequence(const std::vector<JsonValue>& items, Game game) {
    for (const JsonValue& item : items) game.play(item.checked(parse_move(game.position(), item.text())));
    return game;
}

Moves read_spaced_line(const JsonValue& value, const Position& start) {
    const std::string text = value.text();
    Game game(start);
    for (const std::string_view word : words_of(text)) game.play(value.checked(parse_move(game.position(), word)));
    return game.moves();
}

Target read_target(const JsonValue& goal) {
    goal.allow_keys({"type", "moves"});
    return {goal["type"].one_of(aim_names), goal["moves"].number(1, longest_target)};
}

Value read_kept_value(const JsonValue& goal) {
    goal.allow_keys({"type", "value"});
    return goal["value"].one_of(names_of<bool>("draw", "win")) ? Value::win : Value::draw;
}

}  // namespace millwright
