#include "profile/store.hpp"

#include <format>
#include "profile/migrations/schema.hpp"
#include "support/platform.hpp"

namespace millwright {

Store::Store(Database database, Path file, Birth birth)
    : database_(std::move(database)), file_(std::move(file)), file_number_(file_number(file_)), birth_(birth) {}

bool Store::read(std::string_view statement, const Fields& fields, const Database::OnRow& on_row) {
    const auto done = database_.run(statement, fields, on_row);
    if (!done) report({say("profile.not-read", {{"cause", done.error().message}}), ErrorCode::storage});
    return done.has_value();
}

bool Store::make_file() {
    auto database = open_migrated(file_);
    if (!database) {
        report({say("profile.not-saved", {{"cause", database.error().message}}), ErrorCode::storage});
        return false;
    }
    database_ = *std::move(database);
    birth_ = Birth::done;
    file_number_ = file_number(file_);
    return !in_transaction_ || write("BEGIN IMMEDIATE");
}

// Another program has renamed the learner, removed them, or deleted the file. What it holds can still be read.
bool Store::find_its_file() {
    std::error_code error;
    const Path folder = file_.parent_path();
    Path found;
    for (std::filesystem::recursive_directory_iterator each(folder, error), end; !error && each != end;
         each.increment(error))
        if (each->path().extension() == ".sqlite" && file_number(each->path()) == file_number_) found = each->path();
    if (found.empty()) {
        found = file_;
        for (int number = 2; std::filesystem::exists(found, error); ++number)
            found = folder / path_of(std::format("{} {}.sqlite", utf8_of(file_.stem()), number));
        std::filesystem::create_directories(folder, error);
        if (const auto written = export_to(found); !written) {
            report(written.error());
            return false;
        }
    }
    file_ = found;
    notice_ = say("profile.moved", {{"file", file_.string()}});
    return make_file();
}

bool Store::write(std::string_view statement, const Fields& fields) {
    if (is_unborn() && !make_file()) return false;
    if (!in_transaction_ && database_.has_moved() && !find_its_file()) return false;
    const auto done = database_.run(statement, fields);
    if (!done) report({say("profile.not-saved", {{"cause", done.error().message}}), ErrorCode::storage});
    return done.has_value();
}

std::optional<std::int64_t> Store::put(std::string_view table, const Fields& fields) {
    std::vector<std::string> names;
    for (const Database::Field& field : fields) names.push_back(field.name);
    const std::string statement =
        "REPLACE INTO " + std::string(table) + " (" + joined(names, ", ") + ") VALUES (:" + joined(names, ", :") + ")";
    return write(statement, fields) ? std::optional(database_.last_row_id()) : std::nullopt;
}

bool Store::transaction(const std::function<bool()>& steps) {
    if (in_transaction_) return steps();
    if (!is_unborn() && !write("BEGIN IMMEDIATE")) return false;
    in_transaction_ = true;
    const bool is_saved = steps() && (is_unborn() || write("COMMIT"));
    in_transaction_ = false;
    if (is_saved) return true;
    std::ignore = database_.run("ROLLBACK");  // a full disk has rolled back already
    return false;
}

Result<Path> Store::move_file(const std::function<Result<Path>()>& move) {
    if (is_in_memory() || is_unborn() || database_.has_moved()) return move();
    database_ = open_migrated(":memory:").value();
    birth_ = Birth::at_first_write;
    auto moved = move();
    file_ = moved.value_or(file_);
    make_file();
    return moved;
}

Result<void> Store::export_to(const Path& file) {
    return write_file(
        file, [&](const Path& draft) { return database_.run("VACUUM INTO :file", {{"file", utf8_of(draft)}}); });
}

}  // namespace millwright
