// A thin, owning wrapper round SQLite.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <variant>

#include "support/files.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace millwright {

class Row {
public:
    explicit Row(sqlite3_stmt* statement) : statement_(statement) {}

    std::int64_t big(int column) const;
    int number(int column) const { return static_cast<int>(big(column)); }
    std::string text(int column) const;

private:
    sqlite3_stmt* statement_;
};

class Database {
public:
    using Parameter = std::variant<std::nullptr_t, std::int64_t, std::string_view>;
    using Parameters = std::initializer_list<Parameter>;
    using OnRow = std::function<void(const Row&)>;

    // Errors carry SQLite's own words for the cause.
    static Result<Database> open(const Path& file);
    Result<void> run(std::string_view statement, Parameters parameters = {}, const OnRow& on_row = {});
    Result<void> run_script(const std::string& statements);
    std::int64_t last_row_id() const;
    // Replaces all that the other holds.
    Result<void> copy_to(Database& other);
    // Reads every page. False if the file cannot be read at all, as that says nothing about its content.
    bool is_damaged();
    // Closing will not fold the log into the file, which stays as it was found.
    void leave_log_alone();

private:
    struct Close {
        void operator()(sqlite3* handle) const;
    };
    std::unexpected<Error> last_error() const;

    std::unique_ptr<sqlite3, Close> handle_;
};

// The files beside a database have its name and a suffix.
inline Path suffixed(Path file, const char* suffix) { return file += suffix; }

// SQLite chooses the id of a row that has none yet.
inline Database::Parameter id_or_new(std::int64_t id) { return id ? Database::Parameter(id) : nullptr; }

}  // namespace millwright
