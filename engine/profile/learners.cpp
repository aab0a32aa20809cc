#include "profile/learners.hpp"

#include <algorithm>

#include "profile/migrations/schema.hpp"
#include "support/interface_thread.hpp"
#include "support/platform.hpp"
#include "support/unicode.hpp"

namespace millwright {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_name_in_bytes = 235;  // a file's name has room for 255

Path learner_file(const Path& data_folder) { return data_folder / "profiles" / "current"; }

bool is_same_name(std::string_view a, std::string_view b) { return folded(a) == folded(b); }

std::string_view without_spaces(std::string_view name) {
    while (name.starts_with(' ')) name.remove_prefix(1);
    while (name.ends_with(' ')) name.remove_suffix(1);
    return name;
}

// `stem`, or with the first number after it that is not taken.
std::string unused(const std::string& stem, const auto& is_taken) {
    std::string name = stem;
    for (int number = 2; is_taken(name); ++number) name = stem + " " + std::to_string(number);
    return name;
}

// Fails only if another program keeps it locked.
Result<bool> is_damaged(const Path& file) {
    std::error_code ignored;
    if (!fs::is_regular_file(file, ignored)) return false;
    note_slow_work("checking a profile");
    auto database = Database::open(file);
    if (!database) return false;
    database->leave_log_alone();
    const Error error = recognise(*database).error_or(Error());
    if (error.code == ErrorCode::conflict) return std::unexpected(error);
    // What a newer release wrote may only look damaged to this one.
    return error.code != ErrorCode::newer_format && database->is_damaged();
}

// A journal or log goes first: left behind, it would be replayed into a new profile of that name.
Result<void> move_profile(const Path& from, const Path& to) {
    std::error_code error;
    fs::create_directories(to.parent_path(), error);
    for (const char* suffix : {"-journal", "-wal", "-shm", ""}) {
        if (*suffix && !fs::exists(suffixed(from, suffix), error)) continue;
        error = replace_file(suffixed(from, suffix), suffixed(to, suffix));
        if (error)
            return fail(ErrorCode::storage, "file.unwritable", {{"file", to.string()}, {"cause", error.message()}});
    }
    return {};
}

Path file_in(const Path& folder, const std::string& name) { return folder / path_of(name + ".sqlite"); }

// Into a folder beside it, under a name that is still free there.
Result<Path> put_away(const Path& file, const Path& folder, const std::string& name) {
    std::error_code ignored;
    Path kept = file_in(
        folder, unused(name, [&](const std::string& each) { return fs::exists(file_in(folder, each), ignored); }));
    return move_profile(file, kept).transform([&] { return kept; });
}

Path removed_folder(const Path& data_folder) { return data_folder / "profiles" / "removed"; }

std::vector<std::string> profiles_in(const Path& folder) {
    std::vector<std::string> names;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
        if (entry->path().extension() == ".sqlite") names.push_back(learner_of(entry->path()));
    std::ranges::sort(names);
    return names;
}

std::string free_name(const Path& data_folder, const std::string& wanted) {
    const auto known = learners_in(data_folder);
    return unused(wanted, [&](const std::string& each) {
        return std::ranges::any_of(known, [&](const std::string& other) { return is_same_name(each, other); });
    });
}

Result<std::string> existing_learner(const Path& data_folder, std::string_view name) {
    const auto found = learner_named(data_folder, name);
    if (found && std::ranges::contains(learners_in(data_folder), *found)) return found;
    return fail("learners.unknown", {{"name", name}});
}

}  // namespace

Path profile_file(const Path& data_folder, std::string_view learner) {
    return file_in(data_folder / "profiles", std::string(learner));
}

std::string learner_of(const Path& file) { return utf8_of(file.stem()); }

std::vector<std::string> learners_in(const Path& data_folder) { return profiles_in(data_folder / "profiles"); }

Result<std::string> learner_named(const Path& data_folder, std::string_view name) {
    name = without_spaces(name);
    // It becomes a file's name, on any system.
    const auto is_barred = [](unsigned char letter) {
        return letter < ' ' || std::string_view("/\\:*?\"<>|").contains(static_cast<char>(letter));
    };
    // 0.1.0 let "Émile" and "émile" be two learners, and each keeps their profile.
    const std::vector<std::string> learners = learners_in(data_folder);
    if (std::ranges::contains(learners, name)) return std::string(name);
    if (name.empty() || letters_in(name) > longest_name || name.size() > longest_name_in_bytes ||
        name.starts_with('.') || std::ranges::any_of(name, is_barred))
        return fail("profile.bad-name");
    if (names_a_device(name)) return fail("profile.device-name", {{"name", name}});
    for (const std::string& known : learners)
        if (is_same_name(known, name)) return known;
    return std::string(name);
}

std::string shown_name(const std::string& learner) {
    return learner == first_learner ? say("learners.first") : learner;
}

std::string current_learner(const Path& data_folder) {
    std::string name = read_text_file(learner_file(data_folder)).value_or("");
    const std::vector<std::string> learners = learners_in(data_folder);
    if (std::ranges::contains(learners, name)) return name;
    return learners.empty() || std::ranges::contains(learners, first_learner) ? std::string(first_learner)
                                                                              : learners.front();
}

Result<void> remember_learner(const Path& data_folder, std::string_view learner) {
    return write_file(learner_file(data_folder), learner);
}

OpenedProfile open_profile(const Path& data_folder, std::string_view learner, Timestamp now) {
    const Path file = profile_file(data_folder, learner);
    const auto unusable = [&](const Error& error) {
        const bool is_busy = error.code == ErrorCode::conflict;
        return OpenedProfile{Profile::temporary(), say(is_busy ? "profile.busy"_key : "profile.unusable"_key,
                                                       {{"file", file.string()}, {"cause", error.message}})};
    };
    // The name may be mistyped. The first learner's cannot be, and should hear at once if nothing can be saved.
    if (std::error_code error; learner != first_learner && !fs::exists(file, error) && !error)
        return {Profile::unborn(file), {}};
    std::string notice;
    const auto damaged = is_damaged(file);
    if (!damaged) return unusable(damaged.error());
    if (*damaged) {
        const auto kept =
            put_away(file, file.parent_path() / "damaged", learner_of(file) + date_text(now, " %Y-%m-%d"));
        if (!kept) return unusable({say("profile.not-whole")});
        notice = say("profile.set-aside", {{"file", kept->string()}});
    }
    auto profile = Profile::open(file);
    if (profile) return {*std::move(profile), notice};
    if (profile.error().code == ErrorCode::conflict) return unusable(profile.error());
    auto copy = Profile::temporary_copy(file);
    if (!copy) return unusable(profile.error());
    return {*std::move(copy), say("profile.read-only", {{"file", file.string()}, {"cause", profile.error().message}})};
}

Result<ImportedProfile> import_profile(const Path& data_folder, const Path& file) {
    note_slow_work("importing a profile");
    auto profile = Profile::temporary_copy(file);
    if (!profile) return fail("profile.not-imported", {{"file", file.string()}, {"cause", profile.error().message}});
    ImportedProfile imported;
    profile->store->read(
        "SELECT (SELECT count(*) FROM games) AS games, (SELECT count(*) FROM lessons) AS lessons, "
        "(SELECT count(*) FROM attempts) AS attempts, (SELECT count(*) FROM own_puzzles) AS puzzles",
        {}, [&](const Row& row) {
            imported = {{}, row.number("games"), row.number("lessons"), row.number("attempts"), row.number("puzzles")};
        });
    if (imported.games + imported.lessons + imported.attempts + imported.own_puzzles == 0)
        return fail("profile.not-imported", {{"file", file.string()}, {"cause", say("profile.empty")}});
    const std::string wanted = learner_named(data_folder, learner_of(file)).value_or(say("profile.imported-name"));
    imported.name = free_name(data_folder, wanted);
    if (imported.name == first_learner) imported.name = free_name(data_folder, wanted + " 2");
    std::error_code ignored;  // the export reports a folder that cannot be written
    fs::create_directories(data_folder / "profiles", ignored);
    return profile->store->export_to(profile_file(data_folder, imported.name)).transform([&] { return imported; });
}

Result<std::string> add_learner(const Path& data_folder, std::string_view name) {
    return learner_named(data_folder, name).and_then([&](const std::string& spelt) -> Result<std::string> {
        if (std::ranges::contains(learners_in(data_folder), spelt)) return fail("learners.taken", {{"name", spelt}});
        return open_migrated(profile_file(data_folder, spelt)).transform([&](const Database&) { return spelt; });
    });
}

Result<std::string> rename_learner(const Path& data_folder, std::string_view learner, std::string_view name) {
    const auto old_name = existing_learner(data_folder, learner);
    if (!old_name) return old_name;
    const auto checked = learner_named(data_folder, name);
    if (!checked) return checked;
    if (*checked != *old_name && std::ranges::contains(learners_in(data_folder), *checked))
        return fail("learners.taken", {{"name", *checked}});
    std::string new_name(without_spaces(name));  // it may differ from the old one only in case
    const bool was_current = current_learner(data_folder) == *old_name;
    Result<Path> file = profile_file(data_folder, *old_name);
    // Some file systems take such a move for none, so it goes by way of another name.
    if (is_same_name(*old_name, new_name)) file = put_away(*file, file->parent_path(), *old_name);
    if (!file) return std::unexpected(file.error());
    return move_profile(*file, profile_file(data_folder, new_name)).transform([&] {
        if (was_current) std::ignore = remember_learner(data_folder, new_name);
        return new_name;
    });
}

Result<std::string> remove_learner(const Path& data_folder, std::string_view learner) {
    return existing_learner(data_folder, learner)
        .and_then([&](const std::string& name) {
            return put_away(profile_file(data_folder, name), removed_folder(data_folder), name);
        })
        .transform(learner_of);
}

Path removed_file(const Path& data_folder, std::string_view removed) {
    return file_in(removed_folder(data_folder), std::string(removed));
}

std::vector<std::string> removed_learners(const Path& data_folder) { return profiles_in(removed_folder(data_folder)); }

Result<std::string> restore_learner(const Path& data_folder, std::string_view removed) {
    const std::vector<std::string> all = removed_learners(data_folder);
    auto found = std::ranges::find(all, removed);
    if (found == all.end())
        found = std::ranges::find_if(all, [&](const std::string& each) { return is_same_name(each, removed); });
    if (found == all.end()) return fail("learners.not-removed", {{"name", removed}});
    std::string name = free_name(data_folder, *found);
    return move_profile(removed_file(data_folder, *found), profile_file(data_folder, name)).transform([&] {
        return name;
    });
}

std::string ImportedProfile::text() const {
    return say("learners.imported", {{"name", name}, {"games", games}, {"lessons", lessons}, {"attempts", attempts}});
}

}  // namespace millwright
