#pragma once

#include "solver/solve.hpp"
#include "solver/tables.hpp"
#include "support/task.hpp"

namespace millwright {

// Owns the learner's tables, and builds, verifies or deletes them in the background.
// A build that was under way goes on after a restart.
class TableKeeper {
public:
    enum class State { missing, building, paused, verifying, removing, ready };

    TableKeeper(const solver::TableSet& set, Executor& executor);

    const Tables& tables() const { return tables_; }
    State state() const { return state_; }
    // They can be used, also while they are verified.
    bool complete() const { return state_ == State::ready || state_ == State::verifying; }
    double progress() const;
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
    struct Line;  // to the worker
    struct Report {
        bool begun = true;  // not if it was paused first
        std::vector<std::string> faults;
    };

    void start_building();
    void take_in(const Report& report);
    void delete_files();
    // Returns whether they are all there.
    bool look_at_files();
    Path wish_file() const { return tables_.set().folder / "building"; }

    Tables tables_;
    Executor& executor_;
    State state_ = State::missing;
    solver::Resources cost_;
    std::uint64_t megabytes_ = 0;
    std::string message_;
    int revision_ = 0;
    Instant resumed_at_;
    double resumed_from_ = 0;
    std::shared_ptr<Line> line_;
    Task<Report> work_;
};

inline constexpr auto keeper_state_names =
    names_of<TableKeeper::State>("missing", "building", "paused", "verifying", "removing", "ready");

}  // namespace millwright
