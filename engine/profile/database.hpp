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

    // Errors carry SQLite's own words for the cause. Queries may call folded().
    static Result<Database> open(const Path& file);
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
    // While the result lives, no other program is halfway through writing the file. Nothing, if that cannot be had
    // without writing beside it.
    static std::optional<Database> hold_still(const Path& file);

private:
    struct Close {
        void operator()(sqlite3* handle) const;
    };
    std::unexpected<Error> last_error() const;

    std::unique_ptr<sqlite3, Close> handle_;
};

// The files beside a database have its name and a suffix.
inline Path suffixed(Path file, const char* suffix) { return file += suffix; }

}  // namespace millwright
