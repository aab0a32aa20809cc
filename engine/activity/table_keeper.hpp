#pragma once

#include <condition_variable>

#include "solver/solve.hpp"
#include "solver/tables.hpp"
#include "support/task.hpp"

namespace millwright {

// Owns the learner's tables, and builds, verifies or deletes them in the background.
// A build that was under way goes on after a restart.
class TableKeeper {
public:
    enum class State { missing, building, paused, verifying, ready };

    TableKeeper(const solver::TableSet& set, Wake wake);

    const Tables& tables() const { return tables_; }
    State state() const;
    double progress() const { return progress_; }
    std::optional<int> seconds_left() const;
    solver::Resources cost() const { return cost_; }
    std::uint64_t megabytes() const { return megabytes_; }
    // The outcome of the last thing asked for, if there is anything to say.
    const std::string& message() const { return message_; }
    // Changes whenever the tables know more, or less, than before.
    int revision() const { return revision_; }

    // Also resumes.
    void build();
    void pause();
    void verify();
    void remove();

    void update();

private:
    using Clock = std::chrono::steady_clock;

    solver::Control control(const std::stop_token& stop);
    void set_paused(bool paused);
    void look_at_files();
    Path wish_file() const { return tables_.set().folder / "building"; }

    Tables tables_;
    Wake wake_;
    bool complete_ = false, verifying_ = false;
    solver::Resources cost_;
    std::uint64_t megabytes_ = 0;
    std::string message_;
    int revision_ = 0;
    Clock::time_point resumed_at_;
    double resumed_from_ = 0;

    std::atomic<double> progress_ = 0;
    std::atomic<bool> paused_ = false, has_new_part_ = false;
    std::mutex mutex_;
    std::condition_variable_any resumed_;
    Task<std::vector<std::string>> work_;  // yields what went wrong
};

}  // namespace millwright
