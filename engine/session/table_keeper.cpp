#include "session/table_keeper.hpp"

#include <condition_variable>

namespace millwright {

struct TableKeeper::Line {
    enum class Wish { go_on, pause, give_up };

    std::atomic<Wish> wish = Wish::go_on;
    std::atomic<double> progress = 0;
    std::atomic<bool> has_new_part = false;
    std::mutex mutex;
    std::condition_variable_any wish_changed;

    void ask(Wish wanted) {
        const std::scoped_lock lock(mutex);
        wish = wanted;
        wish_changed.notify_all();
    }

    bool may_proceed(const std::stop_token& stop) {
        if (wish == Wish::pause) {
            std::unique_lock lock(mutex);
            wish_changed.wait(lock, stop, [this] { return wish != Wish::pause; });
        }
        return wish != Wish::give_up && !stop.stop_requested();
    }

    solver::Control control(Executor& executor, const std::stop_token& stop) {
        return {.proceed = [this, stop] { return may_proceed(stop); },
                .on_progress =
                    [this, &executor](double share) {
                        progress = share;
                        executor.wake();
                    },
                .on_part =
                    [this, &executor] {
                        has_new_part = true;
                        executor.wake();
                    }};
    }
};

TableKeeper::TableKeeper(const solver::TableSet& set, Executor& executor)
    : tables_(set), executor_(executor), line_(std::make_shared<Line>()) {
    const auto wish = read_text_file(wish_file());
    if (look_at_files())
        state_ = State::ready;
    else if (wish == "paused")
        state_ = State::paused;
    else if (wish)
        build();
}

bool TableKeeper::look_at_files() {
    tables_.reopen();
    ++revision_;
    const double built = solver::share_built(tables_.set());
    if (!work_.pending()) line_->progress = built;
    cost_ = solver::resources_needed(tables_.set());
    megabytes_ = solver::megabytes_on_disk(tables_.set());
    return built == 1;
}

double TableKeeper::progress() const { return line_->progress; }

std::optional<int> TableKeeper::seconds_left() const {
    const double gained = progress() - resumed_from_;
    if (state_ != State::building || gained < 0.04) return std::nullopt;
    const double seconds = std::chrono::duration<double>(executor_.now() - resumed_at_).count();
    return static_cast<int>(seconds * (1 - progress()) / gained);
}

void TableKeeper::start_building() {
    work_.start(
        executor_,
        [line = line_, set = tables_.set(), &executor = executor_](const std::stop_token& stop) -> Report {
            if (line->wish != Line::Wish::go_on) return {.begun = false};
            const auto done = solver::solve(set, line->control(executor, stop));
            return done ? Report() : Report{.faults = {done.error().message}};
        },
        Priority::low);
}

void TableKeeper::build() {
    if (state_ != State::missing && state_ != State::paused) return;
    state_ = State::building;
    message_.clear();
    std::error_code ignored;  // the solve itself reports a folder that cannot be written
    std::filesystem::create_directories(tables_.set().folder, ignored);
    std::ignore = write_file(wish_file(), "");
    resumed_at_ = executor_.now();
    resumed_from_ = progress();
    line_->ask(Line::Wish::go_on);
    if (!work_.pending()) start_building();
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
        [line = line_, set = tables_.set(), &executor = executor_](const std::stop_token& stop) {
            return Report{.faults = solver::verify(set, line->control(executor, stop))};
        },
        Priority::low);
}

// A solve holds the tables' lock, so the files go once it has noticed.
void TableKeeper::remove() {
    state_ = State::removing;
    message_.clear();
    std::error_code ignored;
    std::filesystem::remove(wish_file(), ignored);
    line_->ask(Line::Wish::give_up);
    if (!work_.pending()) delete_files();
}

void TableKeeper::delete_files() {
    message_ = solver::remove_tables(tables_.set()).error_or(Error()).message;
    state_ = look_at_files() ? State::ready : State::missing;
}

void TableKeeper::take_in(const Report& report) {
    if (state_ == State::removing) return delete_files();
    if (!report.begun) {
        if (state_ == State::building) start_building();
        return;
    }
    std::error_code ignored;
    std::filesystem::remove(wish_file(), ignored);
    look_at_files();
    message_ = !report.faults.empty() ? report.faults.front() : state_ == State::verifying ? say("tables.sound") : "";
    state_ = report.faults.empty() ? State::ready : State::missing;
}

void TableKeeper::update() {
    if (line_->has_new_part.exchange(false)) look_at_files();
    if (const auto report = work_.take()) take_in(*report);
    if (const auto damage = tables_.damage(); damage && !work_.pending()) {
        if (state_ == State::ready) state_ = State::missing;
        message_ = *damage;
    }
}

}  // namespace millwright
