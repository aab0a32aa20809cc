#pragma once

#include <utility>

#include "profile/database.hpp"

namespace millwright {

// The connection that the parts of a profile share. Each operation says whether it worked. A failure must not
// interrupt the learner, so its cause also waits here until the interface takes it.
class Store {
public:
    using Fields = Database::Fields;

    // Until its file is made, an empty database in memory stands in for it.
    enum class Birth { done, at_first_write };

    // `file` is empty for a profile in memory.
    Store(Database database, Path file, Birth birth = Birth::done);

    bool read(std::string_view statement, const Fields& fields, const Database::OnRow& on_row);
    bool write(std::string_view statement, const Fields& fields = {});
    // A row with a column for each field, in place of any that has its key. Returns its id.
    std::optional<std::int64_t> put(std::string_view table, const Fields& fields);
    // All of the steps or none. One within another is part of it.
    bool transaction(const std::function<bool()>& steps);

    void report(Error trouble) { troubles_.push_back(std::move(trouble)); }
    // Each is given out once.
    std::vector<Error> take_troubles() { return std::exchange(troubles_, {}); }

    // The same for what is worth knowing, though nothing failed.
    std::string take_notice() { return std::exchange(notice_, {}); }

    // It changes if another program renames the learner.
    const Path& file() const { return file_; }
    bool is_in_memory() const { return file_.empty(); }
    bool is_unborn() const { return birth_ == Birth::at_first_write; }
    // All of it as one file, which replaces `file` entirely or not at all.
    Result<void> export_to(const Path& file);
    // The file is closed while `move` runs, and then opened where that says it has gone.
    Result<Path> move_file(const std::function<Result<Path>()>& move);

private:
    bool make_file();
    bool find_its_file();

    Database database_;
    Path file_;
    std::uint64_t file_number_;
    Birth birth_;
    bool in_transaction_ = false;
    std::vector<Error> troubles_;
    std::string notice_;
};

}  // namespace millwright
