#include "profile/migrations/schema.hpp"

#include <array>

#include "profile/migrations/version_2.hpp"
#include "profile/migrations/version_3.hpp"
#include "profile/migrations/version_6.hpp"
#include "profile/migrations/version_7.hpp"

namespace millwright {
namespace {

constexpr int application_id = 0x4D494C4C;  // "MILL"

constexpr const char* version_1 = R"(
    CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE lessons (
        id TEXT PRIMARY KEY,
        step INTEGER NOT NULL,
        slips INTEGER NOT NULL,
        stars INTEGER NOT NULL);
    CREATE TABLE attempts (
        id INTEGER PRIMARY KEY, puzzle TEXT NOT NULL, at INTEGER NOT NULL, day INTEGER NOT NULL, mode TEXT NOT NULL,
        success INTEGER NOT NULL, difficulty INTEGER NOT NULL, run INTEGER NOT NULL, themes TEXT NOT NULL);
    CREATE TABLE own_puzzles (
        id TEXT PRIMARY KEY, position TEXT NOT NULL, last_move TEXT NOT NULL, played TEXT NOT NULL,
        line TEXT NOT NULL, theme TEXT NOT NULL);
    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT, started INTEGER NOT NULL,
        start TEXT NOT NULL,
        moves TEXT NOT NULL,
        level TEXT NOT NULL,
        learner TEXT NOT NULL,
        seed INTEGER NOT NULL,
        hints INTEGER NOT NULL,
        undos INTEGER NOT NULL,
        result TEXT NOT NULL,
        ending TEXT NOT NULL,
        revision INTEGER NOT NULL, -- counts its saves, so that one window cannot overwrite the moves of another
        record TEXT NOT NULL, -- PGN, for an imported game
        counts INTEGER NOT NULL, -- towards the record against its level
        white TEXT NOT NULL, black TEXT NOT NULL, about TEXT NOT NULL, plies INTEGER NOT NULL, keywords TEXT NOT NULL);
    CREATE UNIQUE INDEX games_imported_once ON games (record) WHERE record != '';
    CREATE INDEX games_under_way ON games (id) WHERE result = '*' AND record = '';
    CREATE INDEX games_by_level ON games (level, id, result, learner, hints, undos, counts) WHERE counts;
)";

constexpr const char* version_4 = R"(
    ALTER TABLE games ADD COLUMN up_to_a_slip INTEGER; -- the fingerprint of a faulty record's playable part
    CREATE INDEX games_with_a_slip ON games (up_to_a_slip) WHERE up_to_a_slip IS NOT NULL;
    ALTER TABLE attempts ADD COLUMN rating_rules INTEGER NOT NULL DEFAULT 1;
    CREATE TABLE drills (
        id INTEGER PRIMARY KEY, line TEXT NOT NULL, at INTEGER NOT NULL, day INTEGER NOT NULL, recall TEXT NOT NULL);
    CREATE TABLE endings (
        id INTEGER PRIMARY KEY, at INTEGER NOT NULL, position TEXT NOT NULL,
        mine INTEGER NOT NULL, theirs INTEGER NOT NULL, goal TEXT NOT NULL, difficulty TEXT NOT NULL,
        par INTEGER NOT NULL, moves INTEGER NOT NULL, take_backs INTEGER NOT NULL, hints INTEGER NOT NULL,
        finished INTEGER NOT NULL);
)";

constexpr const char* version_5 = R"(
    ALTER TABLE games ADD COLUMN aided INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN clock TEXT NOT NULL DEFAULT '';
    CREATE INDEX games_against_levels ON games (id) WHERE counts;
    CREATE INDEX surveys_of_own_games ON surveys (listed, game) WHERE seat IN ('white', 'black');
    ALTER TABLE lessons ADD COLUMN missed TEXT NOT NULL DEFAULT '';
    ALTER TABLE lessons ADD COLUMN failures INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE errands (
        number INTEGER PRIMARY KEY, day INTEGER NOT NULL, kind TEXT NOT NULL, subject TEXT NOT NULL,
        amount INTEGER NOT NULL, about TEXT NOT NULL, so_many INTEGER NOT NULL, out_of INTEGER NOT NULL,
        done INTEGER NOT NULL);
    CREATE TABLE days (day INTEGER PRIMARY KEY);
    INSERT INTO days SELECT day FROM attempts UNION SELECT day FROM drills
        UNION SELECT unixepoch(at, 'unixepoch', 'localtime') / 86400 AS day
        FROM (SELECT at FROM endings UNION SELECT started FROM games WHERE origin = '') WHERE day IS NOT NULL;
    REPLACE INTO settings SELECT 'awaits_placing', 'yes' FROM days LIMIT 1;
)";

constexpr const char* version_9 = R"(
    CREATE TABLE repertoires (side TEXT PRIMARY KEY, moves TEXT NOT NULL, extras TEXT NOT NULL);
    ALTER TABLE drills ADD COLUMN moves TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD COLUMN mimics TEXT NOT NULL DEFAULT '';
    ALTER TABLE attempts ADD COLUMN in_hand INTEGER;
    DELETE FROM surveys;
    UPDATE errands SET about = CASE about
        WHEN 'wrong-man' THEN 'which-man' WHEN 'unsafe-opening' THEN 'mills' WHEN 'enemy-mills' THEN 'mills'
        WHEN 'haste' THEN 'last-placements' WHEN 'placing' THEN 'last-placements' WHEN 'conversion' THEN 'converting'
        ELSE about END WHERE kind IN ('habit', 'weakness');
)";

constexpr const char* version_10 = R"(
    CREATE TABLE assignments (
        id TEXT PRIMARY KEY, number INTEGER NOT NULL, title TEXT NOT NULL, due TEXT NOT NULL, skill TEXT NOT NULL,
        document TEXT NOT NULL, by_file INTEGER NOT NULL, put_away INTEGER NOT NULL, handed_in INTEGER NOT NULL);
    CREATE TABLE assigned_items (
        assignment TEXT NOT NULL, number INTEGER NOT NULL, key TEXT NOT NULL, position TEXT NOT NULL,
        task TEXT NOT NULL, answer TEXT NOT NULL, success INTEGER, played TEXT NOT NULL,
        PRIMARY KEY (assignment, number));
    ALTER TABLE games ADD COLUMN owed INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX games_owed ON games (id) WHERE owed;
    UPDATE games SET white = '', black = '' WHERE origin = '' AND (white != '' OR black != '');
)";

Result<void> migrate_to_version_1(Database& database) { return database.run_script(version_1); }
Result<void> migrate_to_version_4(Database& database) { return database.run_script(version_4); }
Result<void> migrate_to_version_5(Database& database) { return database.run_script(version_5); }
Result<void> migrate_to_version_8(Database& database) {
    return database.run_script("ALTER TABLE own_puzzles ADD COLUMN risk INTEGER");
}
Result<void> migrate_to_version_9(Database& database) { return database.run_script(version_9); }
Result<void> migrate_to_version_10(Database& database) { return database.run_script(version_10); }

// Entry i takes a profile from version i to i + 1. Once released, an entry never changes: add another.
constexpr std::array migrations{migrate_to_version_1, migrate_to_version_2, migrate_to_version_3, migrate_to_version_4,
                                migrate_to_version_5, migrate_to_version_6, migrate_to_version_7, migrate_to_version_8,
                                migrate_to_version_9, migrate_to_version_10};

Result<int> read_number(Database& database, std::string_view query, std::string_view column) {
    int number = 0;
    return database.run(query, {}, [&](const Row& row) { number = row.number(column); }).transform([&] {
        return number;
    });
}

Result<int> usable_version(Database& database) {
    const auto owner = read_number(database, "PRAGMA application_id", "application_id");
    if (!owner) return owner;
    if (*owner != application_id) {
        const auto entries = read_number(database, "SELECT count(*) AS entries FROM sqlite_schema", "entries");
        if (entries != 0) return entries ? fail(ErrorCode::foreign, "profile.foreign") : entries;
    }
    const auto version = read_number(database, "PRAGMA user_version", "user_version");
    if (version && (*version < 0 || *version > std::ssize(migrations)))
        return fail(ErrorCode::newer_format, "profile.newer");
    return version;
}

// One transaction, so a kill leaves the old version whole. The version is read again under its lock, as another window
// may be migrating too.
Result<void> apply_migrations(Database& database) {
    return database.run_script("BEGIN IMMEDIATE")
        .and_then([&] { return usable_version(database); })
        .and_then([&](int from) {
            Result<void> done;
            for (const auto migration : std::span(migrations).subspan(from))
                if (done) done = migration(database);
            return done;
        })
        .and_then([&] {
            return database.run_script("PRAGMA application_id = " + std::to_string(application_id) +
                                       "; PRAGMA user_version = " + std::to_string(migrations.size()) + "; COMMIT");
        });
}

}  // namespace

Result<void> recognise(Database& database) {
    return usable_version(database).transform([](int) {});
}

Result<void> migrate(Database& database) {
    if (auto known = recognise(database); !known) return known;
    // With a rollback journal, unlike a write-ahead log, each commit leaves all of the profile in its one file, and
    // network folders work. Without spilling, the file changes only during the commit itself. While 0.1.0 has the
    // profile open its log cannot be given up, which is no reason not to save.
    std::ignore = database.run_script("PRAGMA journal_mode = DELETE");
    // Writing the version even when it stands shows at once whether anything can be saved.
    return database.run_script("PRAGMA synchronous = NORMAL; PRAGMA cache_spill = OFF").and_then([&] {
        return apply_migrations(database);
    });
}

Result<Database> open_migrated(const Path& file) {
    std::error_code error;
    if (file.has_parent_path()) std::filesystem::create_directories(file.parent_path(), error);
    if (error) return std::unexpected(Error{error.message(), ErrorCode::storage});
    auto database = Database::open(file);
    return database.and_then(migrate).transform([&] { return *std::move(database); });
}

}  // namespace millwright
