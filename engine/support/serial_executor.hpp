#pragma once

#include <vector>

#include "support/executor.hpp"

namespace millwright {

// Runs jobs on the caller's thread, only when told to, by a clock that moves only when told to. So the same calls
// always have the same outcome. It serves the text mode and the tests.
class SerialExecutor final : public Executor {
public:
    void post(Order order) override { waiting_.push_back({now_ + order.delay, std::move(order)}); }
    Instant now() const override { return now_; }
    void wake() override {}
    void shut_down() override { waiting_.clear(); }

    // Runs the most urgent job that is due. Returns false if none is.
    bool run_one();
    void advance(Milliseconds time) { now_ += time; }
    // Runs a job, and waits for one if need be. Returns false if there are none.
    bool step();

private:
    struct Waiting {
        Instant due;
        Order order;
    };

    std::vector<Waiting> waiting_;
    Instant now_;
};

}  // namespace millwright
