#pragma once

#include <functional>
#include <utility>

#include "solver/workbench.hpp"
#include "support/parallel.hpp"

namespace millwright::solver {

struct Cancelled {};

// Shares work among the threads. Outer sets are independent within a pass, so there are no locks.
class Crew {
public:
    // `proceed` is asked between batches, on any thread. It may block to pause, and returns false to cancel.
    Crew(Rules rules, int threads, std::function<bool()> proceed, std::function<void(double)> advance)
        : rules_(rules), threads_(threads), proceed_(std::move(proceed)), advance_(std::move(advance)) {}

    Rules rules() const { return rules_; }
    int threads() const { return threads_; }
    // Reports how much of the present part is done.
    void reached(double share) const { advance_(share); }

    void for_each(int items, int batch, const auto& work) const {
        parallel_for((items + batch - 1) / batch, threads_, [&](int number, int worker) {
            if (!proceed_()) throw Cancelled();
            for (int item = number * batch; item < std::min(items, (number + 1) * batch); ++item) work(item, worker);
        });
    }

    // Calls work(batch, bench) for every batch of canonical sets of this size.
    void for_each_batch(int men, const auto& work) {
        if (std::exchange(benches_for_, men) != men) {
            benches_.clear();
            for (int i = 0; i < threads_; ++i) benches_.push_back({Workbench(rules_, men)});
        }
        const int count = Batch::count(men);
        for_each(count, std::clamp(count / 128, 1, 8),
                 [&](int number, int worker) { work(Batch(men, number), benches_[worker].bench); });
    }

    // Calls work(number, set, bench) for every canonical set of this size.
    void for_each_set(int men, const auto& work) {
        for_each_batch(men, [&](const Batch& batch, Workbench& bench) {
            for (int number = batch.first; number < batch.end; ++number) work(number, batch.set(number), bench);
        });
    }

private:
    struct alignas(128) Apart {  // so that two threads never write to one cache line
        Workbench bench;
    };

    Rules rules_;
    int threads_;
    std::function<bool()> proceed_;
    std::function<void(double)> advance_;
    std::vector<Apart> benches_;
    int benches_for_ = -1;
};

}  // namespace millwright::solver
