#include "profile/profile.hpp"

#include <utility>

#include "profile/schema.hpp"
#include "profile/settings_text.hpp"
#include "support/platform.hpp"

namespace millwright {

Result<Profile> Profile::open(const Path& file) {
    std::error_code error;
    if (file.has_parent_path()) std::filesystem::create_directories(file.parent_path(), error);
    auto database = error ? std::unexpected(Error{error.message()}) : Database::open(file);
    const auto ready = database.and_then(migrate);
    if (!ready) return std::unexpected(ready.error());
    Profile profile(*std::move(database));
    if (file.has_parent_path()) profile.log_ = suffixed(file, "-wal");
    profile.load();
    return profile;
}

Profile Profile::temporary() { return open(":memory:").value(); }

Result<Profile> Profile::temporary_copy(const Path& file) {
    // SQLite writes beside a database even to read it, so it is given a copy in a folder where it may.
    const ScratchFolder scratch;
    const Path copy = scratch.path() / "profile";
    for (const char* suffix : {"", "-wal"}) {
        std::error_code error;
        if (std::filesystem::copy_file(suffixed(file, suffix), suffixed(copy, suffix), error))
            std::filesystem::permissions(suffixed(copy, suffix), std::filesystem::perms::owner_all, error);
        if (error && !*suffix) return fail(ErrorCode::storage, "file.unreadable", {{"cause", error.message()}});
    }
    auto source = Database::open(copy);
    if (!source) return std::unexpected(source.error());
    if (source->is_damaged() || std::filesystem::is_empty(copy)) return fail(ErrorCode::damaged, "profile.not-whole");
    Profile profile(Database::open(":memory:").value());
    return migrate(*source).and_then([&] { return source->copy_to(profile.database_); }).transform([&] {
        profile.load();
        return std::move(profile);
    });
}

Result<void> Profile::export_to(const Path& file) {
    const Path draft = suffixed(file, ".part");
    std::error_code error;
    // Renaming over the open database would cut it off from what is saved next.
    if (std::filesystem::equivalent(suffixed(file, "-wal"), log_, error)) return fail("profile.onto-itself");
    std::filesystem::remove(draft, error);
    const auto written = database_.run("VACUUM INTO ?", {utf8_of(draft)});
    error = written ? flush_to_disk(draft) : std::error_code();
    if (written && !error) std::filesystem::rename(draft, file, error);
    if (written && !error) return {};
    const std::string cause = written ? error.message() : written.error().message;
    std::filesystem::remove(draft, error);
    return fail(ErrorCode::storage, "file.unwritable", {{"file", file.string()}, {"cause", cause}});
}

void Profile::flush_in_background(Executor& executor) {
    flushing_.take();
    if (log_.empty() || flushing_.pending() || !std::exchange(unflushed_, false)) return;
    flushing_.start(executor, [log = log_](const std::stop_token&) { return !flush_to_disk(log); });
}

bool Profile::run(std::string_view statement, Database::Parameters parameters, const Database::OnRow& on_row) {
    const auto done = database_.run(statement, parameters, on_row);
    if (!done)
        trouble_ = fail(on_row ? "profile.not-read" : "profile.not-saved", {{"cause", done.error().message}}).error();
    unflushed_ = unflushed_ || !on_row;
    return done.has_value();
}

void Profile::load() {
    SettingsText text;
    run("SELECT key, value FROM settings", {}, [&](const Row& row) { text[row.text(0)] = row.text(1); });
    settings_ = settings_from(text);
    run("SELECT id, step, slips, stars FROM lessons", {},
        [&](const Row& row) { lessons_[row.text(0)] = {row.number(1), row.number(2), row.number(3)}; });
    load_puzzles();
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

}  // namespace millwright
