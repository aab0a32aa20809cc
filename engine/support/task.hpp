#pragma once

#include <atomic>
#include <exception>
#include <optional>
#include <utility>

#include "support/executor.hpp"

namespace millwright {

// One piece of work. Starting another cancels it, so a stale answer is never seen. Cancelling never waits, so the work
// may outlive the task and must own all that it uses.
template <class T>
class Task {
public:
    using Work = std::function<std::optional<T>(const std::stop_token&)>;

    Task() = default;
    Task(Task&&) = default;
    Task& operator=(Task&& other) noexcept {
        cancel();
        job_ = std::move(other.job_);
        return *this;
    }
    ~Task() { cancel(); }

    // Work that gives no answer runs again after the same delay, without waking the interface.
    void start(Executor& executor, Work work, Priority priority = Priority::high, Milliseconds delay = {}) {
        cancel();
        job_ = std::make_shared<Running>();
        job_->work = std::move(work);
        executor.post({job_, priority, delay});
    }

    // If it is still waiting for its turn, it starts now.
    void hurry(Executor& executor) {
        if (job_ && !job_->claimed) executor.post({job_});
    }

    void cancel() {
        if (const auto job = std::exchange(job_, nullptr)) job->stop.request_stop();
    }

    // True from start() until the answer is taken.
    bool pending() const { return job_ != nullptr; }

    // Throws what the work threw.
    std::optional<T> take() {
        if (!job_ || !job_->finished) return std::nullopt;
        const auto job = std::exchange(job_, nullptr);
        if (job->failure) std::rethrow_exception(job->failure);
        return std::move(job->answer);
    }

private:
    struct Running final : Job {
        Work work;
        std::atomic<bool> claimed = false, finished = false;
        std::optional<T> answer;
        std::exception_ptr failure;

        Progress run(const std::stop_token& token) noexcept override {
            if (claimed.exchange(true)) return Progress::finished;  // it was hurried
            try {
                answer = work(token);
            } catch (...) {
                failure = std::current_exception();
            }
            if (!answer && !failure) {
                claimed = false;
                return Progress::run_again;
            }
            work = nullptr;
            finished = true;
            return Progress::finished;
        }
    };

    std::shared_ptr<Running> job_;
};

// Wakes the interface when it runs out.
class Timer {
public:
    void start(Executor& executor, Milliseconds time) {
        task_.start(executor, [](const std::stop_token&) { return true; }, Priority::high, time);
    }
    void cancel() { task_.cancel(); }
    bool pending() const { return task_.pending(); }
    // True once, when it has run out.
    bool take() { return task_.take().has_value(); }

private:
    Task<bool> task_;
};

}  // namespace millwright
