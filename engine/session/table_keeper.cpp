#include "session/table_keeper.hpp"

#include <cmath>
#include <condition_variable>

namespace millwright {
namespace {

// What a build that nobody asked for must leave to everything else.
constexpr solver::Resources spare{.disk_mb = 2000, .memory_mb = 1000};
constexpr double usual_solve_cpu_seconds = 160;
constexpr Milliseconds wait_for_other_builder{2000};
constexpr Milliseconds wait_for_the_window{300};    // a build would take both cores from the first frame
constexpr Milliseconds wait_for_the_puzzles{3000};  // and a download would take the line from them
constexpr std::uint64_t megabyte = 1'000'000;       // as a data plan counts

using Service = solver::TableHost::Service;

}  // namespace

struct TableKeeper::Line {
    enum class Wish { go_on, pause, give_up };

    std::atomic<Wish> wish = Wish::go_on;
    std::atomic<double> progress = 0;
    std::mutex mutex;
    std::optional<TableFiles> with_a_new_part;
    std::condition_variable_any wish_changed;

    void ask(Wish wanted) {
        const std::scoped_lock lock(mutex);
        wish = wanted;
        wish_changed.notify_all();
    }

    std::optional<TableFiles> take_new_part() {
        const std::scoped_lock lock(mutex);
        return std::exchange(with_a_new_part, {});
    }

    bool may_proceed(const std::stop_token& stop) {
        if (wish == Wish::pause) {
            std::unique_lock lock(mutex);
            wish_changed.wait(lock, stop, [this] { return wish != Wish::pause; });
        }
        return wish != Wish::give_up && !stop.stop_requested();
    }

    solver::Control control(Tables& tables, Rules rules, Executor& executor, const std::stop_token& stop) {
        return {.proceed = [this, stop] { return may_proceed(stop); },
                .on_progress =
                    [this, &executor](double share) {
                        progress = share;
                        executor.wake();
                    },
                .on_part =
                    [this, &tables, rules, &executor] {
                        const TableFiles files = TableFiles::of(tables, rules);
                        const std::scoped_lock lock(mutex);
                        with_a_new_part = files;
                        executor.wake();
                    }};
    }
};

TableFiles TableFiles::of(Tables& tables, Rules rules) {
    tables.reopen(rules);
    const solver::TableSet& set = tables.set(rules);
    const std::uint64_t downloaded = tables.host(rules) ? solver::bytes_downloaded(set, *tables.host(rules)) : 0;
    return {solver::share_built(set) == 1, solver::share_built(set.own()), solver::resources_needed(set), downloaded,
            std::max(solver::megabytes_on_disk(set), downloaded / megabyte)};
}

OpenedTables OpenedTables::open(const solver::TableSet& set, TableUse use, std::shared_ptr<solver::TableHost> host) {
    OpenedTables opened{std::make_shared<Tables>(set, Tables::usual_cache_megabytes, std::move(host))};
    if (use != TableUse::off)
        for (const Rules rules : all_rules) opened.files[rules.code()] = TableFiles::of(*opened.tables, rules);
    return opened;
}

TableKeeper::TableKeeper(const OpenedTables& opened, Executor& executor, TableUse use, bool can_solve, Rules rules,
                         std::function<bool()> must_wait)
    : tables_(opened.tables),
      executor_(executor),
      rules_(rules),
      must_wait_(std::move(must_wait)),
      can_solve_(can_solve),
      line_(std::make_shared<Line>()) {
    const auto wish = read_text_file(wish_file());
    solves_here_ = wish == "solving here";
    follow_the_host();
    take_in(opened.files[rules.code()]);
    if (use == TableUse::off)
        state_ = State::off;
    else if (wish == "deleting")
        remove();
    else if (files_.is_complete)
        state_ = State::ready;
    else if (wish == "paused" || solves_here_ || (wish && is_metered_))  // a solve may be what ended the tab
        state_ = State::paused;
    else if (wish && (downloads() || !is_on_a_site()))
        build(downloads() ? wait_for_the_puzzles : wait_for_the_window);
}

void TableKeeper::take_in(const TableFiles& files) {
    files_ = files;
    ++revision_;
    if (work_.pending()) return;
    line_->progress = !downloads() ? files.own_share
                                   : static_cast<double>(files.bytes_downloaded) /
                                         static_cast<double>(solver::bytes_on_offer(set(), *host()));
}

bool TableKeeper::downloads() const { return service_ != Service::none && !solves_here_; }

bool TableKeeper::waits_for_the_host() const {
    return state_ == State::building && downloads() && service_ == Service::out_of_reach;
}

std::uint64_t TableKeeper::megabytes_on_offer() const {
    return host() ? (solver::bytes_on_offer(set(), *host()) + megabyte / 2) / megabyte : 0;
}

void TableKeeper::follow_the_host() {
    if (!host()) return;
    const bool was_downloading = under_way() && downloads();
    if (std::exchange(service_, host()->service()) != service_) ++revision_;
    if (!std::exchange(is_metered_, host()->is_metered()) && is_metered_ && was_downloading) pause();
    if (was_downloading && service_ == Service::none) {
        work_.cancel();
        state_ = State::missing;
    }
}

double TableKeeper::progress() const { return line_->progress; }

int TableKeeper::minutes_left() const {
    const double gained = progress() - resumed_from_;
    const double spent = std::chrono::duration<double>(executor_.now() - resumed_at_).count();
    const double whole = gained < 0.1 ? usual_solve_cpu_seconds / core_count() : spent / gained;
    return std::max(1, static_cast<int>(std::lround(whole * (1 - progress()) / 60)));
}

void TableKeeper::start_building(Milliseconds delay) {
    if (!downloads() && must_wait_()) return;
    resumed_at_ = resumed_from_ == progress() ? executor_.now() : resumed_at_;  // the wait says nothing of the pace
    work_.start(
        executor_,
        [line = line_, tables = tables_, rules = rules_, host = downloads() ? host() : nullptr,
         &executor = executor_](const std::stop_token& stop) -> Report {
            if (line->wish != Line::Wish::go_on) return {Report::Work::not_begun};
            const solver::Control control = line->control(*tables, rules, executor, stop);
            const auto done = host ? solver::download(tables->set(rules), *host, control, stop)
                                   : solver::solve(tables->set(rules), control);
            if (!done && host && done.error().code == ErrorCode::cancelled) return {Report::Work::not_begun};
            if (!done && done.error().code == ErrorCode::conflict) {
                const bool has_changed = solver::share_built(tables->set(rules).own()) != line->progress;
                return {Report::Work::not_begun,
                        {},
                        has_changed ? std::optional(TableFiles::of(*tables, rules)) : std::nullopt};
            }
            Report report{.files = TableFiles::of(*tables, rules)};
            if (!done) report.faults = {done.error().message};
            return report;
        },
        Priority::low, delay);
}

void TableKeeper::volunteer(solver::Resources at_hand) {
    if (state_ != State::missing || solver::was_ever_begun(set())) return;
    if (host() && (!downloads() || is_metered_)) return;
    if (const auto gap = solver::gap_in_shared_copy(set()))
        excuse_ = *gap;
    else if (at_hand.disk_mb < files_.cost.disk_mb + spare.disk_mb)
        excuse_ = say(downloads() ? "download.little-room"_key : "keeper.little-disk"_key);
    else if (downloads())
        build(wait_for_the_puzzles);
    else if (at_hand.memory_mb < files_.cost.memory_mb + spare.memory_mb)
        excuse_ = say("keeper.little-memory");
    else
        build(wait_for_the_window);
}

void TableKeeper::build(Milliseconds delay) {
    if (state_ != State::missing && state_ != State::paused) return;
    state_ = State::building;
    solves_here_ = is_on_a_site() && !downloads();
    message_.clear();
    excuse_.clear();
    std::error_code ignored;  // the solve itself reports a folder that cannot be written
    std::filesystem::create_directories(set().folder, ignored);
    std::ignore = write_file(wish_file(), solves_here_ ? "solving here" : "");
    resumed_at_ = executor_.now();
    resumed_from_ = progress();
    line_->ask(Line::Wish::go_on);
    if (!work_.pending()) start_building(delay);
}

void TableKeeper::solve_here() {
    if (state_ != State::missing) return;
    solves_here_ = true;
    line_->progress = files_.own_share;
    build();
}

void TableKeeper::pause() {
    if (state_ != State::building) return;
    state_ = State::paused;
    line_->ask(Line::Wish::pause);
    if (const auto noted = write_file(wish_file(), solves_here_ ? "solving here" : "paused"); !noted)
        message_ = noted.error().message;
}

void TableKeeper::verify() {
    if (state_ != State::ready) return;
    state_ = State::verifying;
    message_.clear();
    line_->progress = 0;
    line_->ask(Line::Wish::go_on);
    work_.start(
        executor_,
        [line = line_, tables = tables_, rules = rules_, &executor = executor_](const std::stop_token& stop) {
            return Report{.faults = solver::verify(tables->set(rules), line->control(*tables, rules, executor, stop)),
                          .files = TableFiles::of(*tables, rules)};
        },
        Priority::low);
}

// A solve holds the tables' lock, so the files go once it has noticed.
void TableKeeper::remove() {
    if (state_ == State::off) return;
    state_ = State::removing;
    solves_here_ = false;
    message_.clear();
    // Should the program end first, it is done at the next start.
    std::error_code ignored;
    std::filesystem::create_directories(set().folder, ignored);
    std::ignore = write_file(wish_file(), "deleting");
    line_->ask(Line::Wish::give_up);
    if (!work_.pending()) delete_files();
}

void TableKeeper::delete_files() {
    work_.start(executor_, [tables = tables_, rules = rules_](const std::stop_token&) {
        const Error fault = solver::remove_tables(tables->set(rules)).error_or(Error());
        return Report{Report::Work::deleted, {fault.message}, TableFiles::of(*tables, rules)};
    });
}

void TableKeeper::take_in(const Report& report) {
    line_->take_new_part();  // it is older
    if (report.files) take_in(*report.files);
    if (report.work == Report::Work::deleted) {
        std::error_code ignored;
        std::filesystem::remove(wish_file(), ignored);
        message_ = report.faults.front();
        state_ = files_.is_complete ? State::ready : State::missing;
        return;
    }
    if (state_ == State::removing) return delete_files();
    if (report.work == Report::Work::not_begun) {
        if (state_ == State::building && !waits_for_the_host()) start_building(wait_for_other_builder);
        return;
    }
    std::error_code ignored;
    std::filesystem::remove(wish_file(), ignored);
    message_ = !report.faults.empty() ? report.faults.front() : state_ == State::verifying ? say("tables.sound") : "";
    state_ = report.faults.empty() ? State::ready : State::missing;
    solves_here_ = false;
}

void TableKeeper::update() {
    follow_the_host();
    if (const auto files = line_->take_new_part()) take_in(*files);
    if (const auto report = work_.take()) take_in(*report);
    if (state_ == State::building && !work_.pending() && !waits_for_the_host()) start_building();
    if (const auto damage = tables_->damage(rules_); damage && !work_.pending()) {
        if (state_ == State::ready) state_ = State::missing;
        message_ = *damage;
    }
}

}  // namespace millwright
