#include "session/table_keeper.hpp"

#include <cmath>
#include <condition_variable>

namespace millwright {
namespace {

// What a build that nobody asked for must leave to everything else.
constexpr solver::Resources spare{.disk_mb = 2000, .memory_mb = 1000};
constexpr double usual_solve_cpu_seconds = 230;
constexpr Milliseconds wait_for_other_builder{2000};
constexpr Milliseconds wait_for_the_window{300};  // a build would take both cores from the first frame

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

    solver::Control control(Tables& tables, Executor& executor, const std::stop_token& stop) {
        return {.proceed = [this, stop] { return may_proceed(stop); },
                .on_progress =
                    [this, &executor](double share) {
                        progress = share;
                        executor.wake();
                    },
                .on_part =
                    [this, &tables, &executor] {
                        const TableFiles files = TableFiles::of(tables);
                        const std::scoped_lock lock(mutex);
                        with_a_new_part = files;
                        executor.wake();
                    }};
    }
};

TableFiles TableFiles::of(Tables& tables) {
    tables.reopen();
    const solver::TableSet& set = tables.set();
    return {solver::share_built(set) == 1, solver::share_built(set.own()), solver::resources_needed(set),
            solver::megabytes_on_disk(set)};
}

OpenedTables OpenedTables::open(const solver::TableSet& set, TableUse use) {
    const auto tables = std::make_shared<Tables>(set);
    return {tables, use == TableUse::off ? TableFiles() : TableFiles::of(*tables)};
}

TableKeeper::TableKeeper(OpenedTables opened, Executor& executor, TableUse use)
    : tables_(std::move(opened.tables)), executor_(executor), line_(std::make_shared<Line>()) {
    take_in(opened.files);
    const auto wish = read_text_file(wish_file());
    if (use == TableUse::off)
        state_ = State::off;
    else if (wish == "deleting")
        remove();
    else if (files_.is_complete)
        state_ = State::ready;
    else if (wish == "paused")
        state_ = State::paused;
    else if (wish)
        build(wait_for_the_window);
}

void TableKeeper::take_in(const TableFiles& files) {
    files_ = files;
    ++revision_;
    if (!work_.pending()) line_->progress = files.own_share;
}

double TableKeeper::progress() const { return line_->progress; }

int TableKeeper::minutes_left() const {
    const double gained = progress() - resumed_from_;
    const double spent = std::chrono::duration<double>(executor_.now() - resumed_at_).count();
    const double whole = gained < 0.1 ? usual_solve_cpu_seconds / core_count() : spent / gained;
    return std::max(1, static_cast<int>(std::lround(whole * (1 - progress()) / 60)));
}

void TableKeeper::start_building(Milliseconds delay) {
    work_.start(
        executor_,
        [line = line_, tables = tables_, &executor = executor_](const std::stop_token& stop) -> Report {
            if (line->wish != Line::Wish::go_on) return {Report::Work::not_begun};
            const auto done = solver::solve(tables->set(), line->control(*tables, executor, stop));
            if (!done && done.error().code == ErrorCode::conflict) {
                const bool has_changed = solver::share_built(tables->set().own()) != line->progress;
                return {
                    Report::Work::not_begun, {}, has_changed ? std::optional(TableFiles::of(*tables)) : std::nullopt};
            }
            Report report{.files = TableFiles::of(*tables)};
            if (!done) report.faults = {done.error().message};
            return report;
        },
        Priority::low, delay);
}

void TableKeeper::volunteer(solver::Resources at_hand) {
    if (state_ != State::missing || solver::was_ever_begun(tables_->set())) return;
    if (const auto gap = solver::gap_in_shared_copy(tables_->set()))
        excuse_ = *gap;
    else if (at_hand.disk_mb < files_.cost.disk_mb + spare.disk_mb)
        excuse_ = say("keeper.little-disk");
    else if (at_hand.memory_mb < files_.cost.memory_mb + spare.memory_mb)
        excuse_ = say("keeper.little-memory");
    else
        build(wait_for_the_window);
}

void TableKeeper::build(Milliseconds delay) {
    if (state_ != State::missing && state_ != State::paused) return;
    state_ = State::building;
    message_.clear();
    excuse_.clear();
    std::error_code ignored;  // the solve itself reports a folder that cannot be written
    std::filesystem::create_directories(tables_->set().folder, ignored);
    std::ignore = write_file(wish_file(), "");
    resumed_at_ = executor_.now();
    resumed_from_ = progress();
    line_->ask(Line::Wish::go_on);
    if (!work_.pending()) start_building(delay);
}

void TableKeeper::pause() {
    if (state_ != State::building) return;
    state_ = State::paused;
    line_->ask(Line::Wish::pause);
    if (const auto noted = write_file(wish_file(), "paused"); !noted) message_ = noted.error().message;
}

void TableKeeper::verify() {
    if (state_ != State::ready) return;
    state_ = State::verifying;
    message_.clear();
    line_->progress = 0;
    line_->ask(Line::Wish::go_on);
    work_.start(
        executor_,
        [line = line_, tables = tables_, &executor = executor_](const std::stop_token& stop) {
            return Report{.faults = solver::verify(tables->set(), line->control(*tables, executor, stop)),
                          .files = TableFiles::of(*tables)};
        },
        Priority::low);
}

// A solve holds the tables' lock, so the files go once it has noticed.
void TableKeeper::remove() {
    if (state_ == State::off) return;
    state_ = State::removing;
    message_.clear();
    // Should the program end first, it is done at the next start.
    std::error_code ignored;
    std::filesystem::create_directories(tables_->set().folder, ignored);
    std::ignore = write_file(wish_file(), "deleting");
    line_->ask(Line::Wish::give_up);
    if (!work_.pending()) delete_files();
}

void TableKeeper::delete_files() {
    work_.start(executor_, [tables = tables_](const std::stop_token&) {
        const Error fault = solver::remove_tables(tables->set()).error_or(Error());
        return Report{Report::Work::deleted, {fault.message}, TableFiles::of(*tables)};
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
        if (state_ == State::building) start_building(wait_for_other_builder);
        return;
    }
    std::error_code ignored;
    std::filesystem::remove(wish_file(), ignored);
    message_ = !report.faults.empty() ? report.faults.front() : state_ == State::verifying ? say("tables.sound") : "";
    state_ = report.faults.empty() ? State::ready : State::missing;
}

void TableKeeper::update() {
    if (const auto files = line_->take_new_part()) take_in(*files);
    if (const auto report = work_.take()) take_in(*report);
    if (const auto damage = tables_->damage(); damage && !work_.pending()) {
        if (state_ == State::ready) state_ = State::missing;
        message_ = *damage;
    }
}

}  // namespace millwright
