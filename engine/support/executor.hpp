// The one way to work in the background or to wait. The interface holds each piece of work as a Task or a Timer.
#pragma once

#include <functional>
#include <memory>
#include <stop_token>

#include "support/time.hpp"

namespace millwright {

enum class Priority {
    high,    // somebody is waiting: it starts at once
    normal,  // one of many: no more run at a time than there are cores
    low,     // long work that must not slow anything else
};

class Job {
public:
    enum class Progress { finished, run_again };

    virtual ~Job() = default;
    virtual Progress run(const std::stop_token& stop) noexcept = 0;

    std::stop_source stop;
};

class Executor {
public:
    struct Order {
        std::shared_ptr<Job> job;
        Priority priority = Priority::high;
        Milliseconds delay{};  // before each run
    };

    Executor() = default;
    Executor(const Executor&) = delete;
    Executor& operator=(const Executor&) = delete;
    virtual ~Executor() = default;

    virtual void post(Order order) = 0;
    // The clock that delays go by.
    virtual Instant now() const = 0;
    // From any thread: there is something new, so a sleeping interface should look.
    virtual void wake() = 0;
    // Stops every job and waits for it. Whatever jobs refer to, such as the tables, must live until then.
    virtual void shut_down() = 0;

protected:
    void carry_out(Order order) {
        const std::stop_token stop = order.job->stop.get_token();
        if (stop.stop_requested()) return;
        if (order.job->run(stop) == Job::Progress::run_again)
            post(std::move(order));
        else if (!stop.stop_requested())
            wake();
    }
};

}  // namespace millwright
