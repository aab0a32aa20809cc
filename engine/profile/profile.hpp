#pragma once

#include <map>

#include "profile/database.hpp"
#include "profile/records.hpp"
#include "support/task.hpp"
#include "training/history.hpp"
#include "training/puzzle.hpp"

namespace millwright {

// One learner's progress, games and settings. Every change is written at once.
// A failed read or write does not interrupt the learner: it is kept in trouble() for the interface to show.
class Profile {
public:
    static Result<Profile> open(const Path& file);
    // Forgets everything when it closes. For when the file cannot be used.
    static Profile temporary();
    // The same, but it starts with what the file holds, and only reads that.
    static Result<Profile> temporary_copy(const Path& file);
    // The whole profile as one file, which replaces `file` entirely or not at all.
    Result<void> export_to(const Path& file);

    const Settings& settings() const { return settings_; }
    void save(const Settings& settings);

    LessonProgress lesson(std::string_view id) const;
    void save(std::string_view lesson_id, const LessonProgress& progress);

    const History& history() const { return history_; }
    void save(const PuzzleAttempt& attempt);
    // Errors from reviewed games. One that is there already is left as it is.
    const std::vector<Puzzle>& own_puzzles() const { return own_puzzles_; }
    void save_own(const Puzzle& puzzle);

    void save(SavedGame& game);
    // All or none of them.
    bool save_together(std::span<SavedGame> games);
    // Unless another window has played on in it.
    void discard(const SavedGame& game);
    std::optional<SavedGame> game(std::int64_t id);
    std::optional<SavedGame> game_in_progress();
    std::optional<SavedGame> last_finished_game();
    // Newest first: those whose names, tags, date or result hold every word of `search`.
    std::vector<GameEntry> games(std::string_view search, int most);
    LevelRecord record_against(Level level);
    // One above the strongest level beaten in two of its last three games, with little help.
    std::optional<Level> suggested_level();

    // Changes whenever a game is saved or discarded, so that lists know when to reload.
    int games_revision() const { return games_revision_; }
    const std::optional<Error>& trouble() const { return trouble_; }
    void dismiss_trouble() { trouble_.reset(); }
    // Has a worker put the latest saves on the disk itself, where they also survive a power cut. Call it often.
    void flush_in_background(Executor& executor);

private:
    explicit Profile(Database database) : database_(std::move(database)) {}

    void load();
    void load_puzzles();
    bool run(std::string_view statement, Database::Parameters parameters = {}, const Database::OnRow& on_row = {});
    std::optional<SavedGame> newest_game(std::string_view condition, Database::Parameters parameters = {});

    bool is_latest(SavedGame& game);

    Database database_;
    Path log_;  // the write-ahead log, if there is a file
    bool unflushed_ = false;
    Task<bool> flushing_;
    Settings settings_;
    std::map<std::string, LessonProgress, std::less<>> lessons_;
    History history_;
    std::vector<Puzzle> own_puzzles_;
    int games_revision_ = 0;
    std::optional<Error> trouble_;
};

}  // namespace millwright
