#include "profile/migrations/version_3.hpp"

#include "notation/notation.hpp"
#include "profile/game_row.hpp"

namespace millwright {
namespace {

constexpr const char* add_surveys = R"(
    ALTER TABLE own_puzzles ADD COLUMN game INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE own_puzzles ADD COLUMN removed INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE surveys (
        game INTEGER PRIMARY KEY, fingerprint INTEGER NOT NULL, seat TEXT NOT NULL,
        listed TEXT NOT NULL, result TEXT NOT NULL,
        coach INTEGER NOT NULL, thoroughness INTEGER NOT NULL, proven INTEGER NOT NULL,
        turning_move INTEGER, turning_phase TEXT, turning_side TEXT,
        white_accuracy INTEGER, black_accuracy INTEGER,
        placing INTEGER NOT NULL, sliding INTEGER NOT NULL, flying INTEGER NOT NULL,
        best TEXT NOT NULL, gifts INTEGER NOT NULL, punished INTEGER NOT NULL, slips TEXT NOT NULL);
    CREATE TRIGGER surveys_go_with_their_game AFTER DELETE ON games
        BEGIN DELETE FROM surveys WHERE game = old.id; END;
    CREATE TRIGGER surveys_follow_the_moves AFTER INSERT ON games
        BEGIN DELETE FROM surveys WHERE game = new.id AND (fingerprint != new.fingerprint OR seat != new.seat); END;
    CREATE TRIGGER surveys_follow_the_seat AFTER UPDATE OF seat ON games
        BEGIN DELETE FROM surveys WHERE game = new.id AND seat != new.seat; END;
    CREATE INDEX games_to_survey ON games (listed, id) WHERE result != '*' OR origin != '';
)";

// Each puzzle goes to a game in which its move was made, by the learner if there is such a game.
Result<void> trace_own_puzzles(Database& database) {
    std::map<std::pair<std::uint64_t, Move>, std::string> untraced;
    auto done = database.run("SELECT id, position, played FROM own_puzzles", {}, [&](const Row& row) {
        const auto position = parse_position(row.text("position"));
        const auto played = parse_move_form(row.text("played"));
        if (position && played) untraced[{position->key(), *played}] = row.text("id");
    });
    if (!done || untraced.empty()) return done;
    std::map<std::string, std::int64_t> sources;
    done = database.run("SELECT * FROM games", {}, [&](const Row& row) {
        const SavedGame saved = read_game(row).value_or(SavedGame());
        const Game game = saved.tree.main_line();
        for (int ply = 0; ply < game.plies(); ++ply) {
            const Position& position = game.positions()[ply];
            const auto puzzle = untraced.find({position.key(), game.moves()[ply]});
            if (puzzle != untraced.end() &&
                (saved.own_side() == position.to_move() || !sources.contains(puzzle->second)))
                sources[puzzle->second] = saved.id;
        }
    });
    for (const auto& [id, game] : sources)
        if (done)
            done = database.run("UPDATE own_puzzles SET game = :game WHERE id = :id", {{"game", game}, {"id", id}});
    return done;
}

}  // namespace

Result<void> migrate_to_version_3(Database& database) {
    return database.run_script(add_surveys).and_then([&] { return trace_own_puzzles(database); });
}

}  // namespace millwright
