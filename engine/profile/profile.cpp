#include "profile/profile.hpp"

#include "profile/schema.hpp"
#include "profile/settings_text.hpp"

namespace millwright {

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

}  // namespace millwright
