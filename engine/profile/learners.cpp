#include "profile/learners.hpp"

#include <algorithm>

#include "profile/schema.hpp"
#include "support/unicode.hpp"

namespace millwright {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_name = 60, longest_name_in_bytes = 235;  // a file's name has room for 255

Path learner_file(const Path& data_folder) { return data_folder / "profiles" / "current"; }

bool is_same_name(std::string_view a, std::string_view b) { return folded(a) == folded(b); }

// `stem`, or with the first number after it that is not taken.
std::string unused(const std::string& stem, const auto& is_taken) {
    std::string name = stem;
    for (int number = 2; is_taken(name); ++number) name = stem + " " + std::to_string(number);
    return name;
}

bool is_damaged(const Path& file) {
    std::error_code ignored;
    if (!fs::is_regular_file(file, ignored)) return false;
    auto database = Database::open(file);
    if (!database) return false;
    database->leave_log_alone();
    // What a newer release wrote may only look damaged to this one.
    return recognise(*database).error_or(Error()).code != ErrorCode::newer_format && database->is_damaged();
}

Result<Path> set_aside(const Path& file, Timestamp now) {
    const Path folder = file.parent_path() / "damaged";
    std::error_code error;
    fs::create_directories(folder, error);
    const auto place = [&](const std::string& name) { return folder / path_of(name + ".sqlite"); };
    Path kept = place(unused(utf8_of(file.stem()) + date_text(now, " %Y-%m-%d"),
                             [&](const std::string& name) { return fs::exists(place(name), error); }));
    // A journal or log goes first: left behind, it would be replayed into the new profile.
    for (const char* suffix : {"-journal", "-wal", "-shm", ""}) {
        fs::rename(suffixed(file, suffix), suffixed(kept, suffix), error);
        if (error && error != std::errc::no_such_file_or_directory) return std::unexpected(Error{error.message()});
    }
    return kept;
}

}  // namespace

Path profile_file(const Path& data_folder, std::string_view learner) {
    return data_folder / "profiles" / path_of(std::string(learner) + ".sqlite");
}

std::vector<std::string> learners_in(const Path& data_folder) {
    std::vector<std::string> names;
    std::error_code error;
    for (fs::directory_iterator entry(data_folder / "profiles", error), end; !error && entry != end;
         entry.increment(error))
        if (entry->path().extension() == ".sqlite") names.push_back(utf8_of(entry->path().stem()));
    std::ranges::sort(names);
    return names;
}

Result<std::string> learner_named(const Path& data_folder, std::string_view name) {
    while (name.starts_with(' ')) name.remove_prefix(1);
    while (name.ends_with(' ')) name.remove_suffix(1);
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
    for (const std::string& known : learners)
        if (is_same_name(known, name)) return known;
    return std::string(name);
}

std::string shown_name(const std::string& learner) {
    return learner == first_learner ? say("learners.first") : learner;
}

std::string current_learner(const Path& data_folder) {
    const std::string name = read_text_file(learner_file(data_folder)).value_or("");
    return std::ranges::contains(learners_in(data_folder), name) ? name : std::string(first_learner);
}

Result<void> remember_learner(const Path& data_folder, std::string_view learner) {
    return write_file(learner_file(data_folder), learner);
}

OpenedProfile open_profile(const Path& data_folder, std::string_view learner, Timestamp now) {
    const Path file = profile_file(data_folder, learner);
    const auto unusable = [&](const Error& error) {
        return OpenedProfile{Profile::temporary(),
                             say("profile.unusable", {{"file", file.string()}, {"cause", error.message}})};
    };
    std::string notice;
    if (is_damaged(file)) {
        const auto kept = set_aside(file, now);
        if (!kept) return unusable({say("profile.not-whole")});
        notice = say("profile.set-aside", {{"file", kept->string()}});
    }
    auto profile = Profile::open(file);
    if (profile) return {*std::move(profile), notice};
    auto copy = Profile::temporary_copy(file);
    if (!copy) return unusable(profile.error());
    return {*std::move(copy), say("profile.read-only", {{"file", file.string()}, {"cause", profile.error().message}})};
}

Result<ImportedProfile> import_profile(const Path& data_folder, const Path& file) {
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
    const auto known = learners_in(data_folder);
    imported.name = unused(learner_named(data_folder, utf8_of(file.stem())).value_or(say("profile.imported-name")),
                           [&](const std::string& each) {
                               return each == first_learner ||
                                      std::ranges::any_of(
                                          known, [&](const std::string& other) { return is_same_name(each, other); });
                           });
    std::error_code ignored;  // the export reports a folder that cannot be written
    fs::create_directories(data_folder / "profiles", ignored);
    return profile->store->export_to(profile_file(data_folder, imported.name)).transform([&] { return imported; });
}

std::string ImportedProfile::text() const {
    return say("learners.imported", {{"name", name}, {"games", games}, {"lessons", lessons}, {"attempts", attempts}});
}

}  // namespace millwright
