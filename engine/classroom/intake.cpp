#include "classroom/intake.hpp"

#include "classroom/class_folder.hpp"
#include "profile/learners.hpp"
#include "support/unicode.hpp"

namespace millwright {
namespace {

constexpr std::size_t most_files_in_a_folder = 2000, most_named = 5;

bool is_a_profile(const Path& file) {
    const std::string ending = folded(utf8_of(file.extension()));
    return ending == ".millwright" || ending == ".sqlite";
}

struct Collector {
    const Path& data_folder;
    Collected got;

    void note_if_strange(const std::string& name) {
        std::vector<std::string> known = learners_in(data_folder);
        std::erase(known, first_learner);
        if (!known.empty() && !std::ranges::contains(known, folded(name), folded)) got.strangers.insert(name);
    }

    void add_results(const Path& file) {
        const auto results = load_results(file);
        if (!results) return got.faults.push_back(results.error().message);
        bool is_new = false;
        for (const HandedIn& each : *results) {
            const auto kept = ClassFolder(data_folder).keep(each);
            if (!kept) return got.faults.push_back(kept.error().message);
            is_new = is_new || *kept;
            note_if_strange(ClassFolder(data_folder).renamed(each).learner);
        }
        ++(is_new ? got.new_results : got.known_results);
    }

    void add_profile(const Path& file) {
        const auto imported = import_profile(data_folder, file);
        imported ? got.profiles.push_back(imported->text()) : got.faults.push_back(imported.error().message);
    }

    void add_file(const Path& file) {
        if (is_a_profile(file)) return add_profile(file);
        if (load_results(file) || class_file_kind(file) == ClassFile::results) return add_results(file);
        auto assignment = Assignment::load(file);
        if (assignment) return got.assignments.push_back(*std::move(assignment));
        // An exported profile may have any name.
        const auto imported = class_file_kind(file) ? std::unexpected(Error()) : import_profile(data_folder, file);
        imported ? got.profiles.push_back(imported->text()) : got.faults.push_back(assignment.error().message);
    }

    void add_from_a_folder(const Path& file) {
        const auto kind = class_file_kind(file);
        if (kind == ClassFile::results) return add_results(file);
        if (kind) return;
        if (!is_a_profile(file)) return got.passed_over.push_back(utf8_of(file.filename()));
        const auto name = learner_named(data_folder, learner_of(file));
        if (!name || !std::ranges::contains(learners_in(data_folder), *name)) return add_profile(file);
        got.known_profiles.push_back(shown_name(*name));
    }
};

// With those of its folders, as a learning platform makes one for each learner.
Result<std::vector<Path>> files_below(const Path& folder) {
    namespace fs = std::filesystem;
    std::vector<Path> files;
    std::error_code error, ignored;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error), end;
         !error && entry != end; entry.increment(error)) {
        const bool is_hidden = utf8_of(entry->path().filename()).starts_with('.');
        if (is_hidden || entry.depth() > 0) entry.disable_recursion_pending();
        if (!is_hidden && entry->is_regular_file(ignored)) files.push_back(entry->path());
        if (files.size() > most_files_in_a_folder)
            return fail("intake.too-many", {{"folder", utf8_of(folder)}, {"most", most_files_in_a_folder}});
    }
    if (error) return fail("files.unreadable", {{"cause", error.message()}});
    std::ranges::sort(files);
    return files;
}

}  // namespace

Collected collect(std::span<const Path> paths, const Path& data_folder, const std::stop_token& stop) {
    Collector collector{data_folder};
    for (const Path& path : paths) {
        if (std::error_code ignored; !std::filesystem::is_directory(path, ignored)) {
            collector.add_file(path);
            continue;
        }
        const auto files = files_below(path);
        if (!files) collector.got.faults.push_back(files.error().message);
        for (const Path& file : files.value_or(std::vector<Path>()))
            if (!stop.stop_requested()) collector.add_from_a_folder(file);
    }
    return std::move(collector.got);
}

std::string Collected::text() const {
    std::vector<std::string> parts{new_results > 0 ? say("intake.new", {{"count", new_results}}) : "",
                                   known_results > 0 ? say("intake.known", {{"count", known_results}}) : ""};
    if (profiles.size() > most_named)
        parts.push_back(say("intake.profiles", {{"count", profiles.size()}}));
    else
        parts.append_range(profiles);
    if (!strangers.empty())
        parts.push_back(say("intake.strangers", {{"names", listed(std::vector(std::from_range, strangers))}}));
    if (!known_profiles.empty()) parts.push_back(say("intake.known-profiles", {{"names", listed(known_profiles)}}));
    if (joined(parts).empty() && faults.empty() && assignments.empty()) parts.push_back(say("intake.nothing"));
    if (!passed_over.empty())
        parts.push_back(
            say("intake.passed-over",
                {{"count", passed_over.size()},
                 {"names", listed(std::span(passed_over).first(std::min(passed_over.size(), most_named)))}}));
    return joined(parts);
}

}  // namespace millwright
