#include "profile/puzzle_store.hpp"

#include "notation/notation.hpp"

namespace millwright {
namespace {

ThemeTags themes_in(std::string_view lines) {
    ThemeTags themes;
    while (!lines.empty()) {
        const std::string_view line = lines.substr(0, lines.find('\n'));
        themes.emplace_back(line);
        lines.remove_prefix(std::min(lines.size(), line.size() + 1));
    }
    return themes;
}

PuzzleAttempt read_attempt(const Row& row) {
    return {.puzzle = row.text("puzzle"),
            .at = row.big("at"),
            .day = row.number("day"),
            .mode = mode_names.find(row.text("mode")).value_or(Mode::rated),
            .success = static_cast<Success>(std::clamp(row.number("success"), 0, 2)),
            .difficulty = row.number("difficulty"),
            .run = row.number("run"),
            .themes = themes_in(row.text("themes"))};
}

std::optional<Puzzle> read_own_puzzle(const Row& row) {
    const auto position = parse_position(row.text("position"));
    if (!position) return std::nullopt;
    Game line(*position);
    const auto played = parse_move(*position, row.text("played"));
    if (!played || !play_moves(line, row.text("line")) || line.plies() == 0) return std::nullopt;
    return Puzzle{.id = row.text("id"),
                  .position = *position,
                  .goal = ImproveGoal{*played, row.number("proven") != 0},
                  .answers = {line.moves().front()},
                  .line = line.moves(),
                  .last_move = parse_move_form(row.text("last_move")).value_or(Move()),
                  .themes = {ThemeTag(row.text("theme"))}};
}

}  // namespace

PuzzleStore::PuzzleStore(Store& store) : store_(&store) {
    store.read("SELECT * FROM attempts ORDER BY id", {}, [&](const Row& row) { history_.add(read_attempt(row)); });
    store.read("SELECT * FROM own_puzzles ORDER BY rowid", {}, [&](const Row& row) {
        if (auto puzzle = read_own_puzzle(row))
            own_.push_back(*std::move(puzzle));
        else
            store.report({say("profile.bad-puzzle", {{"id", row.text("id")}}), ErrorCode::damaged});
    });
}

void PuzzleStore::save(const PuzzleAttempt& attempt) {
    history_.add(attempt);
    store_->put("attempts", {{"puzzle", attempt.puzzle},
                             {"at", attempt.at},
                             {"day", attempt.day},
                             {"mode", mode_names[attempt.mode]},
                             {"success", static_cast<int>(attempt.success)},
                             {"difficulty", attempt.difficulty},
                             {"run", attempt.run},
                             {"themes", joined(ids_of(attempt.themes), "\n")}});
}

void PuzzleStore::save_own(const Puzzle& puzzle) {
    const auto& goal = std::get<ImproveGoal>(puzzle.goal);
    const auto known = std::ranges::find(own_, puzzle.id, &Puzzle::id);
    if (known == own_.end())
        own_.push_back(puzzle);
    else if (goal.answer_is_proven && !std::get<ImproveGoal>(known->goal).answer_is_proven)
        *known = puzzle;
    else
        return;
    store_->put("own_puzzles", {{"id", puzzle.id},
                                {"position", to_text(puzzle.position)},
                                {"last_move", puzzle.last_move.exists() ? to_text(puzzle.last_move) : ""},
                                {"played", to_text(goal.played)},
                                {"line", joined(to_texts(puzzle.line))},
                                {"theme", puzzle.themes.front().id()},
                                {"proven", goal.answer_is_proven}});
}

void PuzzleStore::remove_own(const std::string& id) {
    store_->write("DELETE FROM own_puzzles WHERE id = :id", {{"id", id}});
    if (const auto known = std::ranges::find(own_, id, &Puzzle::id); known != own_.end()) own_.erase(known);
}

}  // namespace millwright
