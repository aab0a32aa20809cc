// A thin, owning wrapper round SQLite.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <variant>

#include "support/files.hpp"
#include "support/time.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace millwright {

// Columns go by their names. Asking for one that the statement lacks is a programming error, and throws.
class Row {
public:
    explicit Row(sqlite3_stmt* statement);

    std::int64_t big(std::string_view column) const;
    int number(std::string_view column) const { return static_cast<int>(big(column)); }
    std::optional<int> unless_null(std::string_view column) const;
    std::string text(std::string_view column) const;

private:
    int index_of(std::string_view column) const;

    sqlite3_stmt* statement_;
    std::vector<std::string> columns_;
};

// How long this thread waits for a database that another program has locked, as long as the object lives.
class Patience {
public:
    // Asked again and again while the lock lasts, with the time waited so far. It must not use any database.
    using Rule = std::function<bool(Milliseconds)>;
    static constexpr Milliseconds usual = std::chrono::minutes(1);

    explicit Patience(Rule goes_on);
    Patience(const Patience&) = delete;
    Patience& operator=(const Patience&) = delete;
    ~Patience();

private:
    Rule earlier_;
};

class Database {
public:
    using Parameter = std::variant<std::nullptr_t, std::int64_t, std::string>;
    // Each stands in a statement as :name.
    struct Field {
        std::string name;
        Parameter value;

        Field(std::string column, std::nullptr_t) : name(std::move(column)) {}
        Field(std::string column, std::int64_t number) : name(std::move(column)), value(number) {}
        Field(std::string column, std::same_as<std::optional<int>> auto number)
            : name(std::move(column)), value(number ? Parameter(std::int64_t{*number}) : Parameter()) {}
        Field(std::string column, std::string_view text) : name(std::move(column)), value(std::string(text)) {}
    };
    using Fields = std::vector<Field>;
    using OnRow = std::function<void(const Row&)>;

    // An error is the cause in a few words, and a conflict if patience ran out. Queries may call folded().
    static Result<Database> open(const Path& file);
    static Result<Database> open_to_read(const Path& file);
    // Fields that the statement does not name are passed over.
    Result<void> run(std::string_view statement, const Fields& fields = {}, const OnRow& on_row = {});
    Result<void> run_script(const std::string& statements);
    std::int64_t last_row_id() const;
    // Replaces all that the other holds.
    Result<void> copy_to(Database& other);
    // Reads every page. False if the file cannot be read at all, as that says nothing about its content.
    bool is_damaged();
    // Closing will not fold the log into the file, which stays as it was found.
    void leave_log_alone();
    // Its file was renamed or deleted, so that it cannot be written. Never while a statement runs.
    bool has_moved() const;
    // With its journal or log, at a moment when nobody is halfway through writing it. Nothing is written beside it.
    static Result<void> copy_file(const Path& file, const Path& copy);

private:
    struct Close {
        void operator()(sqlite3* handle) const;
    };
    static Result<Database> open(const Path& file, int flags);
    std::unexpected<Error> last_error() const;

    std::unique_ptr<sqlite3, Close> handle_;
};

// The files beside a database have its name and a suffix.
inline Path suffixed(Path file, const char* suffix) { return file += suffix; }

}  // namespace millwright
