#pragma once

#include <deque>

#include "session/table_keeper.hpp"

namespace millwright {

// A keeper for each set of rules. One builds at a time, as each takes every core and much memory.
class TableKeepers {
public:
    TableKeepers(const OpenedTables& opened, Executor& executor, TableUse use, bool can_solve);
    TableKeepers(const TableKeepers&) = delete;
    TableKeepers& operator=(const TableKeepers&) = delete;
    ~TableKeepers() = default;

    TableKeeper& of(Rules rules) { return all_[rules.code()]; }
    // The one to tell a learner with these rules about: the one at work, else one that has something to offer.
    TableKeeper& leading(Rules learners);
    const Tables& tables() const { return all_.front().tables(); }

    bool is_any(TableKeeper::State state) const;
    // Changes whenever any tables know more, or less, than before.
    int revision() const;
    // Ends the builds, and deletes what they made.
    void give_up();
    // Returns what must be told of tables that were ready and are not any more.
    std::vector<std::string> update();

private:
    std::deque<TableKeeper> all_;  // by the rules' code
};

}  // namespace millwright
