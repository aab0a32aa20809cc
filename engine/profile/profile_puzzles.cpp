// The part of Profile that keeps puzzle attempts, and the puzzles made from the learner's errors.
#include <algorithm>
#include <ranges>

#include "notation/notation.hpp"
#include "profile/profile.hpp"

namespace millwright {
namespace {

ThemeTags themes_in(std::string_view lines) {
    ThemeTags themes;
    for (const auto line : std::views::split(lines, '\n')) themes.emplace_back(std::string_view(line));
    return themes;
}

std::optional<Puzzle> read_own_puzzle(const Row& row) {
    const auto position = parse_position(row.text(1));
    if (!position) return std::nullopt;
    Game line(*position);
    const auto played = parse_move(*position, row.text(3));
    if (!played || !play_moves(line, row.text(4)) || line.plies() == 0) return std::nullopt;
    return Puzzle{row.text(0),
                  *position,
                  ImproveGoal{*played},
                  {line.moves().front()},
                  line.moves(),
                  parse_move_form(row.text(2)).value_or(Move()),
                  {ThemeTag(row.text(5))}};
}

}  // namespace

void Profile::load_puzzles() {
    run("SELECT puzzle, at, day, mode, success, difficulty, run, themes FROM attempts ORDER BY id", {},
        [&](const Row& row) {
            history_.add({row.text(0), row.big(1), row.number(2), mode_names.find(row.text(3)).value_or(Mode::rated),
                          static_cast<Success>(std::clamp(row.number(4), 0, 2)), row.number(5), row.number(6),
                          themes_in(row.text(7))});
        });
    run("SELECT id, position, last_move, played, line, theme FROM own_puzzles ORDER BY rowid", {}, [&](const Row& row) {
        if (auto puzzle = read_own_puzzle(row))
            own_puzzles_.push_back(*std::move(puzzle));
        else
            trouble_ = fail(ErrorCode::damaged, "profile.bad-puzzle", {{"id", row.text(0)}}).error();
    });
}

void Profile::save(const PuzzleAttempt& attempt) {
    history_.add(attempt);
    run("INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
        {attempt.puzzle, attempt.at, attempt.day, mode_names[attempt.mode], static_cast<int>(attempt.success),
         attempt.difficulty, attempt.run, joined(ids_of(attempt.themes), "\n")});
}

void Profile::save_own(const Puzzle& puzzle) {
    if (std::ranges::contains(own_puzzles_, puzzle.id, &Puzzle::id)) return;
    own_puzzles_.push_back(puzzle);
    run("INSERT OR IGNORE INTO own_puzzles VALUES (?, ?, ?, ?, ?, ?)",
        {puzzle.id, to_text(puzzle.position), puzzle.last_move.exists() ? to_text(puzzle.last_move) : "",
         to_text(std::get<ImproveGoal>(puzzle.goal).played), joined(to_texts(puzzle.line)),
         puzzle.themes.front().id()});
}

}  // namespace millwright
