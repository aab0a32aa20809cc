#pragma once

#include "solver/download.hpp"
#include "solver/tables.hpp"
#include "support/task.hpp"

namespace millwright {

enum class TableUse {
    off,         // neither read nor built
    on_request,  // built when the learner asks
    by_itself,   // built unasked, the first time that there is room to spare
};

// What the tables' files hold. Finding that out reads them, and is work for a job.
struct TableFiles {
    bool is_complete = false;
    double own_share = 0;  // of the learner's own copy
    solver::Resources cost;
    std::uint64_t bytes_downloaded = 0;
    std::uint64_t megabytes = 0;

    // Also has the tables forget what they knew.
    static TableFiles of(Tables& tables, Rules rules);
};

struct OpenedTables {
    std::shared_ptr<Tables> tables;
    std::array<TableFiles, Rules::count> files;  // by the rules' code

    static OpenedTables open(const solver::TableSet& set, TableUse use = TableUse::on_request,
                             std::shared_ptr<solver::TableHost> host = {});
};

// Keeps the learner's tables for one set of rules, and builds, downloads, verifies or deletes them in the background.
// A build that was under way goes on after a restart.
class TableKeeper {
public:
    enum class State { missing, building, paused, verifying, removing, ready, off };

    // No solve begins while `must_wait` says so.
    TableKeeper(
        const OpenedTables& opened, Executor& executor, TableUse use = TableUse::on_request, bool can_solve = true,
        Rules rules = standard_rules, std::function<bool()> must_wait = [] { return false; });

    Rules rules() const { return rules_; }
    const solver::TableSet& set() const { return tables_->set(rules_); }
    bool can_ask_the_host() const { return tables().can_ask_the_host(rules_); }
    const Tables& tables() const { return state_ == State::off ? Tables::none() : *tables_; }
    State state() const { return state_; }
    // They can be used, also while they are verified.
    bool complete() const { return state_ == State::ready || state_ == State::verifying; }
    bool under_way() const { return state_ == State::building || state_ == State::paused; }
    bool is_solving() const { return state_ == State::building && work_.pending() && !downloads(); }
    bool waits_for_its_turn() const { return state_ == State::building && !work_.pending() && !downloads(); }
    // Rather than solves, as a host has them.
    bool downloads() const;
    bool can_solve() const { return can_solve_; }
    bool can_get_them() const { return downloads() || can_solve_; }
    bool waits_for_the_host() const;
    std::uint64_t megabytes_on_offer() const;
    double progress() const;
    // An estimate, from this computer's pace as soon as that is known.
    int minutes_left() const;
    solver::Resources cost() const { return files_.cost; }
    // Of the learner's own copy.
    std::uint64_t megabytes() const { return files_.megabytes; }
    bool uses_shared_copy() const { return complete() && files_.cost.disk_mb > 0; }
    // Why they did not come by themselves, if that needs saying.
    const std::string& excuse() const { return excuse_; }
    // The outcome of the last thing asked for, if there is anything to say.
    const std::string& message() const { return message_; }
    // Changes whenever the tables know more, or less, than before.
    int revision() const { return revision_; }

    // Builds them unless that was tried or undone before, a shared copy is meant to serve, or room is short.
    void volunteer(solver::Resources at_hand);
    // Also resumes.
    void build(Milliseconds delay = {});
    // Although they could be downloaded.
    void solve_here();
    void pause();
    void verify();
    void remove();

    void update();

private:
    struct Line;  // to the worker
    struct Report {
        // None is begun if it was paused first, or another Millwright is at it.
        enum class Work { not_begun, done, deleted };

        Work work = Work::done;
        std::vector<std::string> faults;
        std::optional<TableFiles> files;  // afterwards, if they may have changed
    };

    void start_building(Milliseconds delay = {});
    solver::TableHost* host() const { return tables_->host(rules_); }
    bool is_on_a_site() const { return tables_->host(standard_rules) != nullptr; }
    void follow_the_host();
    void take_in(const Report& report);
    void delete_files();
    void take_in(const TableFiles& files);
    Path wish_file() const { return set().folder / "building"; }

    std::shared_ptr<Tables> tables_;
    Executor& executor_;
    Rules rules_;
    std::function<bool()> must_wait_;
    bool can_solve_, solves_here_ = false;
    solver::TableHost::Service service_ = solver::TableHost::Service::none;
    bool is_metered_ = false;
    State state_ = State::missing;
    TableFiles files_;
    std::string message_, excuse_;
    int revision_ = 0;
    Instant resumed_at_;
    double resumed_from_ = 0;
    std::shared_ptr<Line> line_;
    Task<Report> work_;
};

inline constexpr auto keeper_state_names =
    names_of<TableKeeper::State>("missing", "building", "paused", "verifying", "removing", "ready", "off");

}  // namespace millwright
