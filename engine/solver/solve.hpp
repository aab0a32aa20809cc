// Building, checking and removing the tables.
#pragma once

#include <functional>

#include "solver/parts.hpp"
#include "solver/tally.hpp"
#include "support/parallel.hpp"

namespace millwright::solver {

struct Resources {
    std::uint64_t disk_mb = 0, memory_mb = 0;
};
Resources resources_at_hand(const Path& folder);
// For the parts that are missing from its own folder.
Resources resources_needed(const TableSet& set);

struct Control {
    int threads = core_count();
    // Asked often, on any thread. It may block to pause, and returns false to cancel.
    std::function<bool()> proceed = [] { return true; };
    std::function<void(double share)> on_progress = [](double) {};
    std::function<void()> on_part = [] {};
    std::function<Resources(const Path&)> at_hand = resources_at_hand;
};

// Builds whatever parts are missing or damaged, whether or not there is a shared copy. A cancelled or failed solve
// keeps the parts that it finished.
Result<void> solve(const TableSet& wanted, const Control& control = {});

// Reads every block. Returns what is wrong, one message for each part.
std::vector<std::string> verify(const TableSet& set, const Control& control = {});

Result<void> remove_tables(const TableSet& set);
// For whoever changes the files.
Result<FileLock> lock_tables(const TableSet& set);

// Whether anybody has set about building or deleting the tables in this folder.
bool was_ever_begun(const TableSet& set);
// Names a part that is needed from a shared copy, and is not there.
std::optional<std::string> gap_in_shared_copy(const TableSet& set);

// The share of the work that the files present stand for, and the size of its own. Does not look inside them.
double share_built(const TableSet& set);
std::uint64_t megabytes_on_disk(const TableSet& set);

// Needs every part.
Result<Tallies> read_tallies(const TableSet& set);

}  // namespace millwright::solver
