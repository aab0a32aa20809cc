#include "profile/puzzle_store.hpp"

#include <sstream>
#include "notation/notation.hpp"
#include "profile/identity.hpp"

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

std::optional<Rating> rating_in(const std::string& numbers) {
    if (numbers.empty()) return std::nullopt;
    Rating rating;
    std::istringstream stream(numbers);
    return stream >> rating.value >> rating.deviation >> rating.volatility ? std::optional(rating) : std::nullopt;
}

PuzzleAttempt read_attempt(const Row& row) {
    return {.puzzle = row.text("puzzle"),
            .at = row.big("at"),
            .day = row.number("day"),
            .mode = mode_names.find(row.text("mode")).value_or(Mode::rated),
            .success = static_cast<Success>(std::clamp(row.number("success"), 0, 2)),
            .difficulty = row.number("difficulty"),
            .run = row.number("run"),
            .themes = themes_in(row.text("themes")),
            .in_hand = row.unless_null("in_hand"),
            .rating = rating_in(row.text("rating"))};
}

std::optional<Puzzle> read_own_puzzle(const Row& row) {
    const auto position = parse_position(row.text("position"));
    if (!position) return std::nullopt;
    Game line(*position);
    const auto played = parse_move(*position, row.text("played"));
    if (!played || !play_moves(line, row.text("line")) || line.plies() == 0) return std::nullopt;
    return Puzzle{.id = row.text("id"),
                  .position = *position,
                  .goal = ImproveGoal{*played, row.number("proven") != 0, row.big("game"), row.unless_null("risk")},
                  .answers = {line.moves().front()},
                  .line = line.moves(),
                  .last_move = parse_move_form(row.text("last_move")).value_or(Move()),
                  .themes = {ThemeTag(row.text("theme"))}};
}

}  // namespace

PuzzleStore::PuzzleStore(Store& store) : store_(&store) {
    store.read("SELECT * FROM attempts ORDER BY id", {}, [&](const Row& row) { history_.add(read_attempt(row)); });
    reload_own();
}

void PuzzleStore::reload_own() {
    own_.clear();
    const auto take = [&](const Row& row) {
        auto puzzle = read_own_puzzle(row);
        if (!puzzle) return store_->report({say("profile.bad-puzzle", {{"id", row.text("id")}}), ErrorCode::damaged});
        const Seat seat = seat_names.find(row.text("seat")).value_or(Seat::unknown);
        if (row.number("removed"))
            removed_.insert(puzzle->id);
        else if (seat == Seat::unknown || seat == seat_of(puzzle->position.to_move()))
            own_.push_back(*std::move(puzzle));
    };
    store_->read("SELECT p.*, seat FROM own_puzzles p LEFT JOIN games ON games.id = game ORDER BY p.rowid", {}, take);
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
                             {"in_hand", attempt.in_hand},
                             {"themes", joined(ids_of(attempt.themes), "\n")}});
}

void PuzzleStore::save_own(const Puzzle& puzzle) {
    if (removed_.contains(puzzle.id) || !puzzle.position.rules().is_standard()) return;
    const auto& goal = std::get<ImproveGoal>(puzzle.goal);
    const auto known = std::ranges::find(own_, puzzle.id, &Puzzle::id);
    if (known == own_.end())
        own_.push_back(puzzle);
    else if (const auto& old = std::get<ImproveGoal>(known->goal);
             std::pair(goal.answer_is_proven, goal.risk.has_value()) >
             std::pair(old.answer_is_proven, old.risk.has_value()))
        *known = puzzle;
    else
        return;
    store_->put("own_puzzles", {{"id", puzzle.id},
                                {"position", to_text(puzzle.position)},
                                {"last_move", puzzle.last_move.exists() ? to_text(puzzle.last_move) : ""},
                                {"played", to_text(goal.played)},
                                {"line", joined(to_texts(puzzle.line))},
                                {"theme", puzzle.themes.front().id()},
                                {"proven", goal.answer_is_proven},
                                {"game", goal.game},
                                {"risk", goal.risk}});
}

void PuzzleStore::remove_own(const std::string& id) {
    store_->write("UPDATE own_puzzles SET removed = 1 WHERE id = :id", {{"id", id}});
    removed_.insert(id);
    std::erase_if(own_, [&](const Puzzle& each) { return removed_.contains(each.id); });
}

void PuzzleStore::retract_own(const std::string& id) {
    store_->write("DELETE FROM own_puzzles WHERE id = :id", {{"id", id}});
    if (const auto known = std::ranges::find(own_, id, &Puzzle::id); known != own_.end()) own_.erase(known);
}

void PuzzleStore::retract_unplayed(std::int64_t game, const Game& moves) {
    const auto was_played = [&](const Puzzle& puzzle, Move move) {
        for (int ply = 0; ply < moves.plies(); ++ply)
            if (moves.moves()[ply] == move && moves.positions()[ply].key() == puzzle.position.key()) return true;
        return false;
    };
    std::vector<std::string> gone;
    for (const Puzzle& puzzle : own_)
        if (const auto& goal = std::get<ImproveGoal>(puzzle.goal);
            goal.game == game && !was_played(puzzle, goal.played))
            gone.push_back(puzzle.id);
    for (const std::string& id : gone) retract_own(id);
}

}  // namespace millwright
