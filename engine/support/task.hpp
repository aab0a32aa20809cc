#pragma once

#include <functional>
#include <future>
#include <optional>
#include <thread>

namespace millwright {

// Called from a worker when it has something new, so that a sleeping window can look.
using Wake = std::function<void()>;

// One piece of work on its own thread. Starting another cancels it, so a stale answer is never seen.
template <class T>
class Task {
public:
    void start(std::function<T(const std::stop_token&)> work, Wake wake) {
        cancel();
        std::packaged_task<T(const std::stop_token&)> job(std::move(work));
        answer_ = job.get_future();
        thread_ = std::jthread([job = std::move(job), wake = std::move(wake)](const std::stop_token& stop) mutable {
            job(stop);
            if (wake) wake();
        });
    }

    void cancel() {
        thread_ = {};
        answer_ = {};
    }

    // True from start() until the answer is taken.
    bool pending() const { return answer_.valid(); }

    std::optional<T> take() {
        if (!pending() || answer_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return std::nullopt;
        return answer_.get();
    }

private:
    std::future<T> answer_;
    std::jthread thread_;
};

}  // namespace millwright
