#include "profile/profile.hpp"

#include "notation/notation.hpp"
#include "profile/schema.hpp"
#include "profile/settings_text.hpp"

namespace millwright {
namespace {

Database::Parameter id_or_new(std::int64_t id) { return id ? Database::Parameter(id) : nullptr; }

Result<SavedGame> read_game(const Row& row) {
    const auto start = parse_position(row.text(2));
    if (!start) return std::unexpected(start.error());
    SavedGame saved{.id = row.big(0),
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

}  // namespace

Path profile_file(const Path& data_folder, std::string_view learner) {
    return data_folder / "profiles" / (std::string(learner) + ".sqlite");
}

Result<Profile> Profile::open(const Path& file) {
    std::error_code error;
    if (file.has_parent_path()) std::filesystem::create_directories(file.parent_path(), error);
    auto database = error ? std::unexpected(Error{error.message()}) : Database::open(file);
    const auto ready = database.and_then(migrate);
    if (!ready) return fail("profile.unusable", {{"file", file.string()}, {"cause", ready.error().message}});
    Profile profile(*std::move(database));
    profile.load();
    return profile;
}

Profile Profile::temporary() { return open(":memory:").value(); }

bool Profile::run(std::string_view statement, Database::Parameters parameters, const Database::OnRow& on_row) {
    const auto done = database_.run(statement, parameters, on_row);
    if (!done)
        trouble_ = fail(on_row ? "profile.not-read" : "profile.not-saved", {{"cause", done.error().message}}).error();
    return done.has_value();
}

void Profile::load() {
    SettingsText text;
    run("SELECT key, value FROM settings", {}, [&](const Row& row) { text[row.text(0)] = row.text(1); });
    settings_ = settings_from(text);
    run("SELECT id, step, slips, stars FROM lessons", {},
        [&](const Row& row) { lessons_[row.text(0)] = {row.number(1), row.number(2), row.number(3)}; });
    run("SELECT id, puzzle, at, solved, slips, hints FROM attempts ORDER BY id", {}, [&](const Row& row) {
        attempts_.push_back({row.big(0), row.text(1), row.big(2), row.number(3) != 0, row.number(4), row.number(5)});
    });
}

void Profile::save(const Settings& settings) {
    // Only what changed, so that two windows do not undo each other's choices.
    const SettingsText before = to_text(settings_);
    for (const auto& [key, value] : to_text(settings))
        if (before.at(key) != value) run("REPLACE INTO settings VALUES (?, ?)", {key, value});
    settings_ = settings;
}

LessonProgress Profile::lesson(std::string_view id) const {
    const auto found = lessons_.find(id);
    return found == lessons_.end() ? LessonProgress() : found->second;
}

void Profile::save(std::string_view lesson_id, const LessonProgress& progress) {
    lessons_[std::string(lesson_id)] = progress;
    run("INSERT INTO lessons VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET step = ?2, slips = ?3, stars = "
        "max(stars, ?4)",
        {lesson_id, progress.step, progress.slips, progress.stars});
}

void Profile::save(PuzzleAttempt& attempt) {
    const bool continues = !attempts_.empty() && attempts_.back().id == attempt.id &&
                           attempts_.back().puzzle == attempt.puzzle && attempts_.back().at == attempt.at;
    if (run("REPLACE INTO attempts VALUES (?, ?, ?, ?, ?, ?)",
            {id_or_new(attempt.id), attempt.puzzle, attempt.at, int{attempt.solved}, attempt.slips, attempt.hints}))
        attempt.id = database_.last_row_id();
    (continues ? attempts_.back() : attempts_.emplace_back()) = attempt;
}

void Profile::save(SavedGame& game) {
    ++games_revision_;
    if (run("REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            {id_or_new(game.id), game.started, to_text(game.game.start(), true), joined(to_texts(game.game.moves())),
             game.level ? level_names[*game.level] : "", side_names[game.learner], static_cast<std::int64_t>(game.seed),
             game.hints, game.undos, result_text(game.outcome),
             game.outcome ? ending_names[game.outcome->ending] : ""}))
        game.id = database_.last_row_id();
}

void Profile::discard(const SavedGame& game) {
    ++games_revision_;
    run("DELETE FROM games WHERE id = ?", {game.id});
}

std::vector<SavedGame> Profile::games_where(std::string_view condition, int most) {
    std::vector<SavedGame> games;
    run("SELECT * FROM games WHERE " + std::string(condition) + " ORDER BY id DESC LIMIT ?", {most},
        [&](const Row& row) {
            if (auto game = read_game(row))
                games.push_back(*std::move(game));
            else
                trouble_ = fail("profile.bad-game", {{"id", row.big(0)}, {"cause", game.error().message}}).error();
        });
    return games;
}

std::optional<SavedGame> Profile::game_in_progress() {
    auto games = games_where("result = '*'", 1);
    if (games.empty()) return std::nullopt;
    return std::move(games.front());
}

std::vector<SavedGame> Profile::finished_games(int most) { return games_where("result != '*'", most); }

std::optional<Level> Profile::suggested_level() {
    constexpr int most_helps = 3;  // hints and undos in one game
    std::optional<Level> suggested;
    for (const Level level : std::span(all_levels).first(all_levels.size() - 1))
        run("SELECT 1 FROM (SELECT * FROM games WHERE level = ? AND result != '*' ORDER BY id DESC LIMIT 3) "
            "WHERE result = iif(learner = 'white', '1-0', '0-1') AND hints + undos <= ? LIMIT 1 OFFSET 1",
            {level_names[level], most_helps}, [&](const Row&) { suggested = all_levels[static_cast<int>(level) + 1]; });
    return suggested;
}

LevelRecord Profile::record_against(Level level) {
    LevelRecord record;
    run("SELECT result = '1/2-1/2', (result = '1-0') = (learner = 'white'), count(*), sum(hints) FROM games "
        "WHERE level = ? AND result != '*' GROUP BY 1, 2",
        {level_names[level]}, [&](const Row& row) {
            (row.number(0) ? record.draws : row.number(1) ? record.wins : record.losses) += row.number(2);
            record.hints += row.number(3);
        });
    return record;
}

}  // namespace millwright
