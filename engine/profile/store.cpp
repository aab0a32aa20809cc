#include "profile/store.hpp"

#include "profile/schema.hpp"
#include "support/platform.hpp"

namespace millwright {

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
    return !in_transaction_ || write("BEGIN IMMEDIATE");
}

bool Store::write(std::string_view statement, const Fields& fields) {
    if (is_unborn() && !make_file()) return false;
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
    const bool done = steps();
    in_transaction_ = false;
    if (done && (is_unborn() || write("COMMIT"))) return true;
    std::ignore = database_.run("ROLLBACK");  // a full disk has rolled back already
    return false;
}

Result<void> Store::export_to(const Path& file) {
    const Path draft = suffixed(file, ".part");
    std::error_code error;
    // Renaming over the open database would cut it off from what is saved next.
    if (std::filesystem::equivalent(file, file_, error)) return fail("profile.onto-itself");
    std::filesystem::remove(draft, error);
    const auto written = database_.run("VACUUM INTO :file", {{"file", utf8_of(draft)}});
    error = written ? flush_to_disk(draft) : std::error_code();
    if (written && !error) error = replace_file(draft, file);
    if (written && !error) return {};
    const std::string cause = written ? error.message() : written.error().message;
    std::filesystem::remove(draft, error);
    return fail(ErrorCode::storage, "file.unwritable", {{"file", file.string()}, {"cause", cause}});
}

}  // namespace millwright
