#include "activity/table_keeper.hpp"

#include "support/platform.hpp"

namespace millwright {

TableKeeper::TableKeeper(const solver::TableSet& set, Wake wake) : tables_(set), wake_(std::move(wake)) {
    look_at_files();
    const auto wish = read_text_file(wish_file());
    if (!wish || complete_) return;
    *wish == "paused" ? void(paused_ = true) : build();
}

void TableKeeper::look_at_files() {
    tables_.reopen();
    ++revision_;
    const double built = solver::share_built(tables_.set());
    complete_ = built == 1;
    if (!work_.pending()) progress_ = built;
    cost_ = solver::resources_needed(tables_.set());
    megabytes_ = solver::megabytes_on_disk(tables_.set());
}

TableKeeper::State TableKeeper::state() const {
    if (paused_) return State::paused;
    if (work_.pending()) return verifying_ ? State::verifying : State::building;
    return complete_ ? State::ready : State::missing;
}

std::optional<int> TableKeeper::seconds_left() const {
    const double gained = progress_ - resumed_from_;
    if (state() != State::building || gained < 0.04) return std::nullopt;
    return static_cast<int>(std::chrono::duration<double>(Clock::now() - resumed_at_).count() * (1 - progress_) /
                            gained);
}

solver::Control TableKeeper::control(const std::stop_token& stop) {
    const auto wake = [this] {
        if (wake_) wake_();
    };
    return {.proceed =
                [this, stop] {
                    if (paused_) {
                        std::unique_lock lock(mutex_);
                        resumed_.wait(lock, stop, [this] { return !paused_; });
                    }
                    return !stop.stop_requested();
                },
            .on_progress = [this, wake](double share) { progress_ = share, wake(); },
            .on_part = [this, wake] { has_new_part_ = true, wake(); }};
}

void TableKeeper::set_paused(bool paused) {
    const std::scoped_lock lock(mutex_);
    paused_ = paused;
    resumed_.notify_all();
}

void TableKeeper::build() {
    if (state() == State::verifying) return;
    message_.clear();
    std::error_code ignored;  // the solve itself reports a folder that cannot be written
    std::filesystem::create_directories(tables_.set().folder, ignored);
    std::ignore = write_file(wish_file(), "");
    resumed_at_ = Clock::now();
    resumed_from_ = progress_;
    set_paused(false);
    if (work_.pending()) return;
    verifying_ = false;
    work_.start(
        [this](const std::stop_token& stop) {
            lower_thread_priority();
            const auto done = solver::solve(tables_.set(), control(stop));
            return done ? std::vector<std::string>() : std::vector{done.error().message};
        },
        wake_);
}

void TableKeeper::pause() {
    if (state() != State::building) return;
    set_paused(true);
    if (const auto noted = write_file(wish_file(), "paused"); !noted) message_ = noted.error().message;
}

void TableKeeper::verify() {
    if (state() != State::ready) return;
    message_.clear();
    verifying_ = true;
    progress_ = 0;
    work_.start([this](const std::stop_token& stop) { return solver::verify(tables_.set(), control(stop)); }, wake_);
}

void TableKeeper::remove() {
    work_.cancel();
    set_paused(false);
    std::error_code ignored;
    std::filesystem::remove(wish_file(), ignored);
    const auto removed = solver::remove_tables(tables_.set());
    message_ = removed ? "" : removed.error().message;
    look_at_files();
}

void TableKeeper::update() {
    if (has_new_part_.exchange(false)) look_at_files();
    if (const auto faults = work_.take()) {
        set_paused(false);
        std::error_code ignored;
        std::filesystem::remove(wish_file(), ignored);
        look_at_files();
        complete_ = faults->empty();
        message_ = !faults->empty() ? faults->front() : verifying_ ? say("tables.sound") : "";
    }
    if (const auto damage = tables_.damage(); damage && !work_.pending()) {
        complete_ = false;
        message_ = *damage;
    }
}

}  // namespace millwright
