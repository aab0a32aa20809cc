// The part of Profile that keeps the library of games.
#include "notation/notation.hpp"
#include "profile/profile.hpp"

namespace millwright {
namespace {

constexpr std::string_view game_columns =
    "id, started, start, moves, level, learner, seed, hints, undos, result, ending, record, revision";

Result<SavedGame> read_imported(const Row& row) {
    return read_records(row.text(11)).transform([&](std::vector<Record> records) {
        SavedGame saved = SavedGame::from(std::move(records.front()), row.big(1));
        saved.id = row.big(0);
        saved.revision = row.number(12);
        return saved;
    });
}

Result<SavedGame> read_game(const Row& row) {
    if (!row.text(11).empty()) return read_imported(row);
    const auto start = parse_position(row.text(2));
    if (!start) return std::unexpected(start.error());
    SavedGame saved{.id = row.big(0),
                    .revision = row.number(12),
                    .started = row.big(1),
                    .game = Game(*start),
                    .level = level_names.find(row.text(4)),
                    .learner = side_names.find(row.text(5)).value_or(Side::white),
                    .seed = static_cast<std::uint64_t>(row.big(6)),
                    .hints = row.number(7),
                    .undos = row.number(8)};
    if (const auto ending = ending_names.find(row.text(10))) {
        saved.outcome = Outcome{*ending};
        for (const Side side : side_names.values())
            if (row.text(9) == result_text(Outcome{*ending, side})) saved.outcome->winner = side;
    }
    return play_moves(saved.game, row.text(3)).transform([&] { return saved; });
}

// What a search looks through.
std::string keywords(const SavedGame& game) {
    const Record record = game.record();
    std::vector<std::string> words{date_text(game.started, "%Y-%m-%d"), record.stated_result, game.ending()};
    for (const auto& tag : record.tags) words.push_back(tag.second);
    return joined(words);
}

}  // namespace

// Counts the save in the statement that checks it, so only one of two windows can be told yes.
bool Profile::is_latest(SavedGame& game) {
    bool claimed = false, exists = false;
    const auto asked =
        database_.run("UPDATE games SET revision = revision + 1 WHERE id = ? AND revision = ? RETURNING 1",
                      {game.id, game.revision}, [&](const Row&) { claimed = true; });
    game.revision += asked && claimed;
    if (asked && !claimed) run("SELECT 1 FROM games WHERE id = ?", {game.id}, [&](const Row&) { exists = true; });
    return !exists;
}

void Profile::save(SavedGame& game) {
    ++games_revision_;
    if (game.id != 0 && !is_latest(game)) {
        game.id = 0;
        trouble_ = fail(ErrorCode::conflict, "profile.two-windows").error();
    }
    const auto [white, black] = game.players();
    const bool counts = game.level && game.outcome && game.game.start() == Position();
    const bool states_result = game.imported && !game.outcome;
    if (run("REPLACE INTO games (" + std::string(game_columns) +
                ", counts, white, black, about, plies, keywords) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
                "?, ?, ?, ?)",
            {id_or_new(game.id), game.started, to_text(game.game.start(), true), joined(to_texts(game.game.moves())),
             game.level ? level_names[*game.level] : "", side_names[game.learner], static_cast<std::int64_t>(game.seed),
             game.hints, game.undos,
             states_result ? std::string_view(game.imported->stated_result) : result_text(game.outcome),
             game.outcome ? ending_names[game.outcome->ending] : "", game.imported ? to_pgn(*game.imported) : "",
             game.revision, int{counts}, white, black, game.ending(), game.game.plies(), keywords(game)}))
        game.id = database_.last_row_id();
}

bool Profile::save_together(std::span<SavedGame> games) {
    if (!run("BEGIN IMMEDIATE")) return false;
    for (SavedGame& game : games) save(game);
    if (!trouble_ && run("COMMIT")) return true;
    std::ignore = database_.run("ROLLBACK");  // a full disk has rolled back already
    return false;
}

void Profile::discard(const SavedGame& game) {
    ++games_revision_;
    run("DELETE FROM games WHERE id = ? AND revision = ?", {game.id, game.revision});
}

std::optional<SavedGame> Profile::newest_game(std::string_view condition, Database::Parameters parameters) {
    std::optional<SavedGame> found;
    run("SELECT " + std::string(game_columns) + " FROM games WHERE " + std::string(condition) +
            " ORDER BY id DESC LIMIT 1",
        parameters, [&](const Row& row) {
            if (auto read = read_game(row))
                found = *std::move(read);
            else
                trouble_ =
                    fail(ErrorCode::damaged, "profile.bad-game", {{"id", row.big(0)}, {"cause", read.error().message}})
                        .error();
        });
    return found;
}

std::optional<SavedGame> Profile::game(std::int64_t id) { return newest_game("id = ?", {id}); }
std::optional<SavedGame> Profile::game_in_progress() { return newest_game("result = '*' AND record = ''"); }
std::optional<SavedGame> Profile::last_finished_game() { return newest_game("result != '*'"); }

std::vector<GameEntry> Profile::games(std::string_view search, int most) {
    std::string condition = "1";
    for (const std::string_view word : words_of(search.substr(0, 200))) {
        condition += " AND keywords LIKE '%";
        for (const char letter : word) {
            if (std::string_view("%_\\'").contains(letter)) condition += letter == '\'' ? '\'' : '\\';
            condition += letter;
        }
        condition += "%' ESCAPE '\\'";
    }
    std::vector<GameEntry> entries;
    run("SELECT id, started, white, black, result, about, plies FROM games WHERE " + condition +
            " ORDER BY id DESC LIMIT ?",
        {most}, [&](const Row& row) {
            entries.push_back(
                {row.big(0), row.big(1), {row.text(2), row.text(3)}, row.text(4), row.text(5), row.number(6)});
        });
    return entries;
}

std::optional<Level> Profile::suggested_level() {
    constexpr int most_helps = 3;  // hints and undos in one game
    std::optional<Level> suggested;
    for (const Level level : std::span(all_levels).first(all_levels.size() - 1))
        run("SELECT 1 FROM (SELECT result, learner, hints, undos FROM games WHERE level = ? AND counts ORDER BY id "
            "DESC LIMIT 3) "
            "WHERE result = iif(learner = 'white', '1-0', '0-1') AND hints + undos <= ? LIMIT 1 OFFSET 1",
            {level_names[level], most_helps}, [&](const Row&) { suggested = all_levels[static_cast<int>(level) + 1]; });
    return suggested;
}

LevelRecord Profile::record_against(Level level) {
    LevelRecord record;
    run("SELECT count(*), total(result = '1/2-1/2'), total(result = iif(learner = 'white', '1-0', '0-1')), "
        "total(hints) FROM games WHERE level = ? AND counts",
        {level_names[level]}, [&](const Row& row) {
            record = {row.number(2), row.number(1), row.number(0) - row.number(1) - row.number(2), row.number(3)};
        });
    return record;
}

}  // namespace millwright
