#include "content/puzzle.hpp"

#include <charconv>
#include <nlohmann/json.hpp>

#include "coach/payoff.hpp"
#include "rules/symmetry.hpp"
#include "support/overloaded.hpp"

namespace millwright {
namespace {

Move read_last_move(const JsonValue& value, const Position& position) {
    const Move move = value.checked(parse_move_form(value.text()));
    if (!position.theirs().has(move.to) || !position.empty().covers(PointSet(move.from) | move.capture))
        value.reject(say("content.last-move"));
    return move;
}

bool can_be_taken_back(const Puzzle& puzzle) {
    if (!puzzle.last_move.exists() || (!puzzle.last_move.places() && puzzle.position.placements_left() > 0))
        return false;
    const Position before = puzzle.before_the_error();
    return parse_position(to_text(before)) && !is_lost(before) && is_legal(before, puzzle.last_move);
}

LineGoal read_line_goal(const JsonValue& object, const Puzzle& puzzle) {
    const JsonValue type = object["goal"];
    type.allow_keys({"type", "moves"});
    LineGoal goal{type["type"].one_of(line_goal_names)};
    const bool punishes = goal.kind == LineGoal::Kind::punish;
    goal.turns.push_back(KeepGoal::read(punishes ? Value::win : Value::draw, object, puzzle.position));
    const Game line = game_of(puzzle.position, puzzle.line);
    for (const JsonValue& turn : object.items_at("then")) {
        turn.allow_keys({"answers", "refutations"});
        if (2 * std::ssize(goal.turns) >= line.plies()) turn.reject(say("content.short-line"));
        goal.turns.push_back(KeepGoal::read(Value::win, turn, line.positions()[2 * goal.turns.size()]));
    }
    if (punishes && !can_be_taken_back(puzzle)) object["last_move"].reject(say("content.last-move"));
    if (goal.kind != LineGoal::Kind::choice) return goal;
    goal.offered = read_moves(type["moves"].items(), puzzle.position);
    const KeepGoal& only = goal.turns.front();
    if (goal.offered.size() != 2 || goal.turns.size() > 1 || only.answers.size() != 1 || only.refutations.size() != 1 ||
        !std::ranges::is_permutation(goal.offered, Moves{only.answers[0], only.refutations[0].move}))
        type.reject(say("content.two-moves"));
    return goal;
}

PuzzleGoal read_puzzle_goal(const JsonValue& object, const Puzzle& puzzle) {
    const JsonValue goal = object["goal"];
    const std::string type = goal["type"].text();
    if (type == "keep") return KeepGoal::read(read_kept_value(goal), object, puzzle.position);
    if (aim_names.find(type)) return read_target(goal);
    if (!line_goal_names.find(type))
        goal["type"].reject_choice(std::array<std::string, 6>{"win", "capture", "keep", "trap", "punish", "choice"});
    if (puzzle.format < 2) goal["type"].reject(say("content.needs-format-2"));
    return read_line_goal(object, puzzle);
}

Puzzle read_puzzle(const JsonValue& object, const std::string& file, int format) {
    object.allow_keys({"id", "position", "goal", "answers", "line", "last_move", "themes", "rating", "refutations",
                       "then", "better"});
    Puzzle puzzle{.id = object["id"].text(),
                  .position = read_position(object["position"]),
                  .rating = object["rating"].number(0, 4000),
                  .file = file,
                  .format = format};
    puzzle.answers = read_moves(object["answers"].items(), puzzle.position);
    puzzle.line = read_sequence(object["line"].items(), Game(puzzle.position)).moves();
    if (puzzle.answers.empty() || puzzle.line.empty()) object.reject(say("content.no-answers"));
    if (const auto last = object.find("last_move")) puzzle.last_move = read_last_move(*last, puzzle.position);
    puzzle.goal = read_puzzle_goal(object, puzzle);
    if (auto* goal = std::get_if<LineGoal>(&puzzle.goal); goal && goal->kind != LineGoal::Kind::choice)
        goal->better = read_moves(object["better"].items(), puzzle.before_the_error());
    for (const JsonValue& theme : object["themes"].items()) puzzle.themes.emplace_back(theme.text());
    return puzzle;
}

using PuzzleRow = nlohmann::ordered_json;

void write_goal(const LineGoal& goal, PuzzleRow& row) {
    row["goal"] = {{"type", line_goal_names[goal.kind]}};
    if (!goal.offered.empty()) row["goal"]["moves"] = to_texts(goal.offered);
    row["refutations"] = goal.turns.front().refutation_texts();
    for (const KeepGoal& turn : std::span(goal.turns).subspan(1))
        row["then"].push_back({{"answers", to_texts(turn.answers)}, {"refutations", turn.refutation_texts()}});
    if (!goal.better.empty()) row["better"] = to_texts(goal.better);
}

PuzzleRow row_of(const Puzzle& puzzle) {
    PuzzleRow row{{"id", puzzle.id},
                  {"position", to_text(puzzle.position)},
                  {"goal", nullptr},
                  {"answers", to_texts(puzzle.answers)},
                  {"line", to_texts(puzzle.line)},
                  {"last_move", puzzle.last_move.exists() ? PuzzleRow(to_text(puzzle.last_move)) : PuzzleRow()},
                  {"themes", ids_of(puzzle.themes)},
                  {"rating", puzzle.rating}};
    if (const auto* target = std::get_if<Target>(&puzzle.goal))
        row["goal"] = {{"type", aim_names[target->aim]}, {"moves", target->moves}};
    if (const auto* keep = std::get_if<KeepGoal>(&puzzle.goal)) {
        row["goal"] = {{"type", "keep"}, {"value", value_names[keep->value]}};
        row["refutations"] = keep->refutation_texts();
    }
    if (const auto* goal = std::get_if<LineGoal>(&puzzle.goal)) write_goal(*goal, row);
    return row;
}

}  // namespace

bool Puzzle::defends() const {
    const auto* keep = std::get_if<KeepGoal>(&goal);
    return keep && keep->value == Value::draw;
}

bool Puzzle::is(LineGoal::Kind kind) const {
    const auto* along = std::get_if<LineGoal>(&goal);
    return along && along->kind == kind;
}

std::span<const Move> Puzzle::played() const {
    if (std::holds_alternative<Target>(goal)) return line;
    const auto* along = std::get_if<LineGoal>(&goal);
    return std::span(line).first(along ? 2 * along->turns.size() - 1 : 1);
}

Position Puzzle::before_the_error() const {
    if (is(LineGoal::Kind::trap)) return after(position, line.front());
    return Position::trusted((position.theirs() - last_move.to) | last_move.from, position.mine() | last_move.capture,
                             position.placements_left() + last_move.places(), opponent(position.to_move()));
}

Puzzle transformed(Puzzle puzzle, Symmetry symmetry) {
    const auto turn = [&](Move& move) { move = transformed(move, symmetry); };
    puzzle.position = transformed(puzzle.position, symmetry);
    std::ranges::for_each(puzzle.answers, turn);
    std::ranges::for_each(puzzle.line, turn);
    turn(puzzle.last_move);
    if (auto* improve = std::get_if<ImproveGoal>(&puzzle.goal)) turn(improve->played);
    if (auto* keep = std::get_if<KeepGoal>(&puzzle.goal)) *keep = transformed(*keep, symmetry);
    if (auto* goal = std::get_if<LineGoal>(&puzzle.goal)) {
        for (KeepGoal& each : goal->turns) each = transformed(each, symmetry);
        std::ranges::for_each(goal->better, turn);
        std::ranges::for_each(goal->offered, turn);
    }
    return puzzle;
}

std::string puzzle_id(const Position& position, const PuzzleGoal& goal) {
    std::array<char, 16> digits{};
    char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), canonical_key(position), 36).ptr;
    return std::string(digits.data(), end) + "-" +
           std::visit(
               Overloaded{[](Target target) { return aim_names[target.aim].front() + std::to_string(target.moves); },
                          [](const KeepGoal& keep) { return std::string{'k', value_names[keep.value].front()}; },
                          [](ImproveGoal) { return std::string("own"); },
                          [](const LineGoal& along) { return std::string(line_goal_names[along.kind]); }},
               goal);
}

std::vector<Puzzle> read_puzzles(const JsonValue& document, const std::string& file, Faults& faults) {
    std::vector<JsonValue> items;
    int format = 1;
    try {
        format = document.require_format(puzzle_format);
        document.allow_keys({"$schema", "format", "puzzles"});
        items = document["puzzles"].items();
    } catch (const ContentError& error) {
        faults.push_back({file, "", error.what()});
    }
    std::vector<Puzzle> puzzles;
    for (std::size_t i = 0; i < items.size(); ++i) {
        std::string label = std::to_string(i + 1);
        try {
            label = items[i].as_root()["id"].text();
            puzzles.push_back(read_puzzle(items[i].as_root(), file, format));
        } catch (const ContentError& error) {
            faults.push_back({file, say("content.puzzle", {{"id", label}}), error.what()});
        }
    }
    return puzzles;
}

std::string puzzles_to_json(std::span<const Puzzle> puzzles) {
    std::vector<std::string> rows;
    int format = 1;
    for (const Puzzle& puzzle : puzzles) {
        rows.push_back(row_of(puzzle).dump());
        if (std::holds_alternative<LineGoal>(puzzle.goal)) format = 2;
    }
    // One puzzle a line keeps diffs readable.
    return "{\"format\": " + std::to_string(format) + ", \"puzzles\": [\n" + joined(rows, ",\n") + "\n]}\n";
}

}  // namespace millwright
