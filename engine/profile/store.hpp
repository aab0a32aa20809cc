#pragma once

#include "profile/database.hpp"
#include "support/task.hpp"

namespace millwright {

// The connection that the parts of a profile share. Each operation says whether it worked. A failure must not
// interrupt the learner, so its cause also waits here until the interface takes it.
class Store {
public:
    using Fields = Database::Fields;

    // `log` is the write-ahead log; empty for a profile in memory.
    Store(Database database, Path log) : database_(std::move(database)), log_(std::move(log)) {}

    bool read(std::string_view statement, const Fields& fields, const Database::OnRow& on_row);
    bool write(std::string_view statement, const Fields& fields = {});
    // A row with a column for each field, in place of any that has its key. Returns its id.
    std::optional<std::int64_t> put(std::string_view table, const Fields& fields);
    // All of the steps or none. One within another is part of it.
    bool transaction(const std::function<bool()>& steps);

    void report(Error trouble) { troubles_.push_back(std::move(trouble)); }
    // Each is given out once.
    std::vector<Error> take_troubles() { return std::exchange(troubles_, {}); }

    bool is_in_memory() const { return log_.empty(); }
    // Has a worker put the latest saves on the disk itself, where they also survive a power cut. Call it often.
    void flush_in_background(Executor& executor);
    // All of it as one file, which replaces `file` entirely or not at all.
    Result<void> export_to(const Path& file);

private:
    Database database_;
    Path log_;
    bool unflushed_ = false, in_transaction_ = false;
    Task<bool> flushing_;
    std::vector<Error> troubles_;
};

}  // namespace millwright
