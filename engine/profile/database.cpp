#include "profile/database.hpp"

#include <sqlite3.h>
#include <algorithm>
#include <fstream>
#include <stdexcept>

#include <thread>
#include <utility>
#include "support/overloaded.hpp"
#include "support/unicode.hpp"

namespace millwright {
namespace {

Patience::Rule& rule_of_this_thread() {
    thread_local Patience::Rule rule = [](Milliseconds waited) { return waited < Patience::usual; };
    return rule;
}

int wait_for_the_lock(void*, int tries) {
    thread_local Instant since;
    if (tries == 0) since = std::chrono::steady_clock::now();
    if (!rule_of_this_thread()(std::chrono::duration_cast<Milliseconds>(std::chrono::steady_clock::now() - since)))
        return 0;
    // Short, so as to find the gap between two writes of a long import.
    std::this_thread::sleep_for(Milliseconds(std::min(tries + 1, 10)));
    return 1;
}

Error cause_of(int status, sqlite3* handle) {
    const int system_error = sqlite3_system_errno(handle);
    switch (status & 0xFF) {
    case SQLITE_BUSY: return {say("storage.busy"), ErrorCode::conflict};
    case SQLITE_FULL: return {say("storage.full"), ErrorCode::no_room};
    case SQLITE_READONLY: return {say("storage.read-only"), ErrorCode::storage};
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB: return {say("profile.not-whole"), ErrorCode::damaged};
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR:
        if (system_error != 0) return {std::system_category().message(system_error), ErrorCode::storage};
        [[fallthrough]];
    default:
        return {status == sqlite3_errcode(handle) ? sqlite3_errmsg(handle) : sqlite3_errstr(status),
                ErrorCode::storage};
    }
}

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

Patience::Patience(Rule goes_on) : earlier_(std::exchange(rule_of_this_thread(), std::move(goes_on))) {}
Patience::~Patience() { rule_of_this_thread() = std::move(earlier_); }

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
    return std::unexpected(cause_of(sqlite3_errcode(handle_.get()), handle_.get()));
}

Result<Database> Database::open(const Path& file) { return open(file, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE); }

Result<Database> Database::open_to_read(const Path& file) { return open(file, SQLITE_OPEN_READONLY); }

Result<Database> Database::open(const Path& file, int flags) {
    sqlite3* handle = nullptr;
    const int status = sqlite3_open_v2(utf8_of(file).c_str(), &handle, flags, nullptr);
    Database database;
    database.handle_.reset(handle);
    if (status != SQLITE_OK) return database.last_error();
    sqlite3_busy_handler(handle, wait_for_the_lock, nullptr);
    sqlite3_create_function(handle, "folded", 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC, nullptr, fold_argument, nullptr,
                            nullptr);
    return database;
}

Result<void> Database::copy_file(const Path& file, const Path& copy) {
    auto source = open(file, SQLITE_OPEN_READONLY);
    if (!source) return std::unexpected(source.error());
    // Through SQLite's own handle: closing any other would drop this process's locks on the file.
    sqlite3_file* bytes = nullptr;
    sqlite3_file_control(source->handle_.get(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&bytes));
    // The header's byte at 18 is 1 for a rollback journal. To lock a file with a log, SQLite makes files beside it.
    std::string chunk(1 << 16, 0);
    bytes->pMethods->xRead(bytes, chunk.data(), 1, 18);
    const auto held = chunk[0] == 1 ? source->run_script("BEGIN; SELECT count(*) FROM sqlite_schema") : Result<void>();
    if (!held && held.error().code == ErrorCode::conflict) return held;

    std::ofstream stream(copy, std::ios::binary);
    sqlite3_int64 size = 0;
    int status = bytes->pMethods->xFileSize(bytes, &size);
    for (sqlite3_int64 at = 0; at < size && status == SQLITE_OK; at += std::ssize(chunk)) {
        const int count = static_cast<int>(std::min<sqlite3_int64>(std::ssize(chunk), size - at));
        status = bytes->pMethods->xRead(bytes, chunk.data(), count, at);
        stream.write(chunk.data(), count);
    }
    if (status != SQLITE_OK) return std::unexpected(cause_of(status, source->handle_.get()));
    if (!stream.flush()) return std::unexpected(Error{std::generic_category().message(errno), ErrorCode::storage});
    // These hold no locks.
    for (const char* suffix : {"-wal", "-journal"})
        if (std::error_code ignored;
            std::filesystem::copy_file(suffixed(file, suffix), suffixed(copy, suffix), ignored))
            std::filesystem::permissions(suffixed(copy, suffix), std::filesystem::perms::owner_all, ignored);
    return {};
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
    if (status != SQLITE_DONE) return std::unexpected(cause_of(status, other.handle_.get()));
    return {};
}

bool Database::is_damaged() {
    bool sound = true;
    if (run("PRAGMA quick_check(1)", {}, [&](const Row& row) { sound = row.text("quick_check") == "ok"; }))
        return !sound;
    const int status = sqlite3_errcode(handle_.get());
    return status == SQLITE_CORRUPT || status == SQLITE_NOTADB;
}

bool Database::has_moved() const {
    int moved = 0;
    sqlite3_file_control(handle_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0 && sqlite3_next_stmt(handle_.get(), nullptr) == nullptr;
}

void Database::leave_log_alone() { sqlite3_db_config(handle_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr); }

}  // namespace millwright
