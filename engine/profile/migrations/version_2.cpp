#include "profile/migrations/version_2.hpp"

#include "notation/record_reader.hpp"
#include "profile/game_row.hpp"

namespace millwright {
namespace {

constexpr const char* add_columns = R"(
    DROP INDEX games_imported_once;
    DROP INDEX games_under_way;
    DROP INDEX games_by_level;
    ALTER TABLE games RENAME COLUMN learner TO seat;
    ALTER TABLE games RENAME COLUMN keywords TO words;
    ALTER TABLE games ADD COLUMN date TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD COLUMN listed TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD COLUMN extras TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD COLUMN origin TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD COLUMN fingerprint INTEGER NOT NULL DEFAULT 0;
    UPDATE games SET seat = 'unknown' WHERE level = '';
    ALTER TABLE own_puzzles ADD COLUMN proven INTEGER NOT NULL DEFAULT 0;
)";

constexpr const char* tidy_up = R"(
    ALTER TABLE games DROP COLUMN record;
    ALTER TABLE games DROP COLUMN about;
    CREATE INDEX games_by_fingerprint ON games (fingerprint);
    CREATE INDEX games_listed ON games (listed, id, words, level, ending, result);
    CREATE INDEX games_under_way ON games (id) WHERE result = '*' AND origin = '';
    CREATE INDEX games_by_level ON games (level, id, result, seat, hints, undos, counts) WHERE counts;
    CREATE TABLE reviews (
        game INTEGER NOT NULL, move INTEGER NOT NULL, ply INTEGER NOT NULL, coach INTEGER NOT NULL,
        proven INTEGER NOT NULL, grade TEXT NOT NULL, theme TEXT NOT NULL, review TEXT NOT NULL,
        PRIMARY KEY (game, move)) WITHOUT ROWID;
    CREATE TRIGGER reviews_go_with_their_game AFTER DELETE ON games
        BEGIN DELETE FROM reviews WHERE game = old.id; END;
)";

// The moves and the result stay as they are in the row.
SavedGame game_in_version_1(const Row& row) {
    const std::string pgn = row.text("record");
    RecordReader reader(pgn, RecordReader::Writer::millwright);
    auto record = reader.next();
    const auto stored = read_game(row);
    if (record && !record->error && !reader.next() && stored &&
        record->tree.main_line().positions() == stored->tree.main_line().positions())
        return SavedGame::from(*std::move(record), stored->started);

    SavedGame game = stored.or_else([&](const Error&) { return read_heading(row); }).value_or(SavedGame());
    if (pgn.empty()) return game;
    // Whatever was written in a record that no longer reads is kept, as a note.
    game.imported = Origin{{{{"White", row.text("white")}, {"Black", row.text("black")}}}, row.text("result")};
    game.tree.set_note(NodeId::root, {.comment = pgn});
    return game;
}

Result<void> convert_game(Database& database, std::int64_t id) {
    SavedGame game;
    return database
        .run("SELECT * FROM games WHERE id = :id", {{"id", id}}, [&](const Row& row) { game = game_in_version_1(row); })
        .and_then([&] {
            game.id = id;
            return database.run(
                "UPDATE games SET date = :date, listed = :listed, extras = :extras, origin = :origin, white = :white, "
                "black = :black, words = :words, fingerprint = :fingerprint WHERE id = :id",
                fields_of(game));
        });
}

}  // namespace

Result<void> migrate_to_version_2(Database& database) {
    std::vector<std::int64_t> ids;
    auto done = database.run_script(add_columns).and_then([&] {
        return database.run("SELECT id FROM games", {}, [&](const Row& row) { ids.push_back(row.big("id")); });
    });
    for (const std::int64_t id : ids)
        if (done) done = convert_game(database, id);
    return done.and_then([&] { return database.run_script(tidy_up); });
}

}  // namespace millwright
