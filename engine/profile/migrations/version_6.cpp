#include "profile/migrations/version_6.hpp"

#include "notation/comments.hpp"
#include "profile/game_row.hpp"

namespace millwright {
namespace {

// The games that gave the playing rating until now, and no others, go on giving it. It set out from the level of the
// 200th latest game, so that becomes the learner's start. Own puzzles were made by a coach who knew no draw rules and
// faulted sound moves, so each is checked again.
constexpr const char* add_rated_games = R"(
    ALTER TABLE games ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN stops INTEGER NOT NULL DEFAULT 0;
    UPDATE games SET rated = 1
        WHERE hints + undos + aided = 0 AND id IN (SELECT id FROM games WHERE counts ORDER BY id DESC LIMIT 200);
    WITH earliest AS (SELECT id, level FROM games WHERE counts ORDER BY id DESC LIMIT 1 OFFSET 199),
        start AS (SELECT * FROM earliest WHERE id > (SELECT total(value) FROM settings WHERE key = 'start_after_game'))
        REPLACE INTO settings SELECT 'start_level', level FROM start UNION SELECT 'start_after_game', id - 1 FROM start;
    ALTER TABLE games DROP COLUMN aided;
    CREATE INDEX rated_games ON games (id) WHERE counts AND rated;
    UPDATE own_puzzles SET proven = 0;
)";

// Clock times stood among the words of a note, a line break in a name was part of the fingerprint, and a month's name
// gave no date.
void tidy_imported(SavedGame& game) {
    for (const auto& [name, value] : std::exchange(game.imported->tags.all, {})) game.imported->tags.set(name, value);
    for (int node = 0; node < game.tree.size(); ++node) {
        Note note = game.tree.note(NodeId{node});
        lift_commands(note);
        game.tree.set_note(NodeId{node}, std::move(note));
    }
}

}  // namespace

Result<void> migrate_to_version_6(Database& database) {
    std::vector<Database::Fields> changes;
    const auto tidy = [&](const Row& row) {
        auto game = read_game(row);
        if (!game) return;
        tidy_imported(*game);
        changes.push_back(fields_of(*game));
    };
    auto done = database.run_script(add_rated_games).and_then([&] {
        return database.run(
            R"(SELECT * FROM games WHERE origin != '' AND (instr(extras, '[%') OR (date = '' AND instr(origin, '"Date"')) OR origin GLOB '*[\' || char(127, 45, 159) || ']*'))",
            {}, tidy);
    });
    for (const Database::Fields& fields : changes)
        if (done)
            done = database.run(
                "UPDATE games SET extras = :extras, origin = :origin, white = :white, black = :black, "
                "date = :date, listed = :listed, words = :words, fingerprint = :fingerprint WHERE id = :id",
                fields);
    return done;
}

}  // namespace millwright
