#include "profile/database.hpp"

#include <sqlite3.h>
#include <algorithm>
#include <fstream>
#include <stdexcept>

#include "support/overloaded.hpp"
#include "support/unicode.hpp"

namespace millwright {
namespace {

constexpr int busy_wait_ms = 2000;  // for another window's write

void bind(sqlite3_stmt* statement, int slot, const Database::Parameter& parameter) {
    std::visit(Overloaded{[&](std::nullptr_t) { sqlite3_bind_null(statement, slot); },
                          [&](std::int64_t number) { sqlite3_bind_int64(statement, slot, number); },
                          [&](const std::string& text) {
                              sqlite3_bind_text(statement, slot, text.data(), static_cast<int>(text.size()),
                                                SQLITE_STATIC);
                          }},
               parameter);
}

void fold_argument(sqlite3_context* context, int, sqlite3_value** arguments) {
    const auto* text = reinterpret_cast<const char*>(sqlite3_value_text(arguments[0]));
    const std::string result = folded(text ? text : "");
    sqlite3_result_text(context, result.data(), static_cast<int>(result.size()), SQLITE_TRANSIENT);
}

}  // namespace

Row::Row(sqlite3_stmt* statement) : statement_(statement) {
    for (int i = 0; i < sqlite3_column_count(statement); ++i) columns_.emplace_back(sqlite3_column_name(statement, i));
}

int Row::index_of(std::string_view column) const {
    const auto found = std::ranges::find(columns_, column);
    if (found == columns_.end()) throw std::logic_error("no such column: " + std::string(column));
    return static_cast<int>(found - columns_.begin());
}

std::int64_t Row::big(std::string_view column) const { return sqlite3_column_int64(statement_, index_of(column)); }

std::optional<int> Row::unless_null(std::string_view column) const {
    if (sqlite3_column_type(statement_, index_of(column)) == SQLITE_NULL) return std::nullopt;
    return number(column);
}

std::string Row::text(std::string_view column) const {
    const int index = index_of(column);
    const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(statement_, index));
    return text ? std::string(text, sqlite3_column_bytes(statement_, index)) : std::string();
}

void Database::Close::operator()(sqlite3* handle) const { sqlite3_close(handle); }

std::unexpected<Error> Database::last_error() const {
    return std::unexpected(Error{sqlite3_errmsg(handle_.get()), ErrorCode::storage});
}

Result<Database> Database::open(const Path& file) {
    sqlite3* handle = nullptr;
    const int status = sqlite3_open(utf8_of(file).c_str(), &handle);
    Database database;
    database.handle_.reset(handle);
    if (status != SQLITE_OK) return database.last_error();
    sqlite3_busy_timeout(handle, busy_wait_ms);
    sqlite3_create_function(handle, "folded", 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC, nullptr, fold_argument, nullptr,
                            nullptr);
    return database;
}

std::optional<Database> Database::hold_still(const Path& file) {
    sqlite3* handle = nullptr;
    const int status = sqlite3_open_v2(utf8_of(file).c_str(), &handle, SQLITE_OPEN_READONLY, nullptr);
    Database database;
    database.handle_.reset(handle);
    // The header's byte at 18 is 1 for a rollback journal. To read a file with a log, SQLite makes files beside it.
    std::ifstream header(file, std::ios::binary);
    if (status != SQLITE_OK || header.seekg(18).get() != 1) return std::nullopt;
    header.close();  // closing it later would drop the lock
    sqlite3_busy_timeout(handle, busy_wait_ms);
    if (!database.run_script("BEGIN; SELECT count(*) FROM sqlite_schema")) return std::nullopt;
    return database;
}

Result<void> Database::run(std::string_view statement, const Fields& fields, const OnRow& on_row) {
    sqlite3_stmt* raw = nullptr;
    if (sqlite3_prepare_v2(handle_.get(), statement.data(), static_cast<int>(statement.size()), &raw, nullptr) !=
        SQLITE_OK)
        return last_error();
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> prepared(raw, sqlite3_finalize);
    for (const Field& field : fields)
        if (const int slot = sqlite3_bind_parameter_index(raw, (":" + field.name).c_str()))
            bind(raw, slot, field.value);
    int status = sqlite3_step(raw);
    if (status == SQLITE_ROW)
        for (const Row row(raw); status == SQLITE_ROW; status = sqlite3_step(raw))
            if (on_row) on_row(row);
    if (status != SQLITE_DONE) return last_error();
    return {};
}

Result<void> Database::run_script(const std::string& statements) {
    if (sqlite3_exec(handle_.get(), statements.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) return last_error();
    return {};
}

std::int64_t Database::last_row_id() const { return sqlite3_last_insert_rowid(handle_.get()); }

Result<void> Database::copy_to(Database& other) {
    sqlite3_backup* backup = sqlite3_backup_init(other.handle_.get(), "main", handle_.get(), "main");
    const int status = backup ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(other.handle_.get());
    sqlite3_backup_finish(backup);
    if (status != SQLITE_DONE) return std::unexpected(Error{sqlite3_errstr(status), ErrorCode::storage});
    return {};
}

bool Database::is_damaged() {
    bool sound = true;
    if (run("PRAGMA quick_check(1)", {}, [&](const Row& row) { sound = row.text("quick_check") == "ok"; }))
        return !sound;
    const int status = sqlite3_errcode(handle_.get());
    return status == SQLITE_CORRUPT || status == SQLITE_NOTADB;
}

void Database::leave_log_alone() { sqlite3_db_config(handle_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr); }

}  // namespace millwright
