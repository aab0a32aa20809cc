#include "training/puzzle.hpp"

#include <charconv>
#include <nlohmann/json.hpp>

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

PuzzleGoal read_puzzle_goal(const JsonValue& object, const Position& position) {
    const JsonValue goal = object["goal"];
    if (goal["type"].text() == "keep") return KeepGoal::read(read_kept_value(goal), object, position);
    if (!aim_names.find(goal["type"].text()))
        goal["type"].reject_choice(std::array<std::string, 3>{"win", "capture", "keep"});
    return read_target(goal);
}

Puzzle read_puzzle(const JsonValue& object, const std::string& file) {
    object.allow_keys({"id", "position", "goal", "answers", "line", "last_move", "themes", "rating", "refutations"});
    Puzzle puzzle{.id = object["id"].text(),
                  .position = read_position(object["position"]),

                  .rating = object["rating"].number(0, 4000),
                  .file = file};
    puzzle.goal = read_puzzle_goal(object, puzzle.position);
    puzzle.answers = read_moves(object["answers"].items(), puzzle.position);
    puzzle.line = read_sequence(object["line"].items(), Game(puzzle.position)).moves();
    if (puzzle.answers.empty() || puzzle.line.empty()) object.reject(say("content.no-answers"));
    if (const auto last = object.find("last_move")) puzzle.last_move = read_last_move(*last, puzzle.position);
    for (const JsonValue& theme : object["themes"].items()) puzzle.themes.emplace_back(theme.text());
    return puzzle;
}

}  // namespace

bool Puzzle::defends() const {
    const auto* keep = std::get_if<KeepGoal>(&goal);
    return keep && keep->value == Value::draw;
}

Puzzle transformed(Puzzle puzzle, Symmetry symmetry) {
    const auto turn = [&](Move& move) { move = transformed(move, symmetry); };
    puzzle.position = transformed(puzzle.position, symmetry);
    std::ranges::for_each(puzzle.answers, turn);
    std::ranges::for_each(puzzle.line, turn);
    turn(puzzle.last_move);
    if (auto* improve = std::get_if<ImproveGoal>(&puzzle.goal)) turn(improve->played);
    if (auto* keep = std::get_if<KeepGoal>(&puzzle.goal)) {
        keep->answers = puzzle.answers;
        for (Refutation& refutation : keep->refutations) turn(refutation.move), turn(refutation.reply);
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
                          [](ImproveGoal) { return std::string("own"); }},
               goal);
}

std::vector<Puzzle> read_puzzles(const JsonValue& document, const std::string& file, Faults& faults) {
    std::vector<JsonValue> items;
    try {
        document.require_format(puzzle_format);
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
            puzzles.push_back(read_puzzle(items[i].as_root(), file));
        } catch (const ContentError& error) {
            faults.push_back({file, say("content.puzzle", {{"id", label}}), error.what()});
        }
    }
    return puzzles;
}

std::string puzzles_to_json(std::span<const Puzzle> puzzles) {
    std::vector<std::string> rows;
    for (const Puzzle& puzzle : puzzles) {
        using Json = nlohmann::ordered_json;
        const auto* keep = std::get_if<KeepGoal>(&puzzle.goal);
        const auto* target = std::get_if<Target>(&puzzle.goal);
        Json row{{"id", puzzle.id},
                 {"position", to_text(puzzle.position)},
                 {"goal", keep     ? Json{{"type", "keep"}, {"value", value_names[keep->value]}}
                          : target ? Json{{"type", aim_names[target->aim]}, {"moves", target->moves}}
                                   : Json()},
                 {"answers", to_texts(puzzle.answers)},
                 {"line", to_texts(puzzle.line)},
                 {"last_move", puzzle.last_move.exists() ? Json(to_text(puzzle.last_move)) : Json()},
                 {"themes", ids_of(puzzle.themes)},
                 {"rating", puzzle.rating}};
        if (keep) row["refutations"] = keep->refutation_texts();
        rows.push_back(row.dump());
    }
    // One puzzle a line keeps diffs readable.
    return "{\"format\": " + std::to_string(puzzle_format) + ", \"puzzles\": [\n" + joined(rows, ",\n") + "\n]}\n";
}

}  // namespace millwright
