#include "support/thread_pool.hpp"

#include <array>
#include <condition_variable>
#include <deque>
#include <map>
#include <set>

#include "support/parallel.hpp"
#include "support/platform.hpp"

namespace millwright {
namespace {

// Far more than the interface waits for at once, which leaves room for cancelled jobs that have not yet noticed.
constexpr int most_urgent_threads = 32;

class ThreadPool final : public Executor {
public:
    explicit ThreadPool(std::function<void()> wake) : wake_(std::move(wake)) {
        threads_.emplace_back([this] { keep_time(); });
    }
    ~ThreadPool() override { shut_down(); }

    void post(Order order) override {
        const std::scoped_lock lock(mutex_);
        if (closing_) return;
        if (order.delay <= Milliseconds(0)) return enqueue(std::move(order));
        const Instant due = now() + order.delay;
        timers_.emplace(due, std::move(order));
        timer_set_.notify_one();
    }

    Instant now() const override { return std::chrono::steady_clock::now(); }
    void wake() override { wake_(); }

    void shut_down() override {
        {
            const std::scoped_lock lock(mutex_);
            closing_ = true;
            for (const auto& job : running_) job->stop.request_stop();
        }
        timer_set_.notify_one();
        for (Lane& lane : lanes_) lane.has_work.notify_all();
        threads_.clear();
    }

private:
    // Each priority has threads of its own, as a thread's priority can be lowered but not raised again.
    struct Lane {
        std::deque<Order> queue;
        std::condition_variable has_work;
        int threads = 0, busy = 0;
    };

    Lane& lane_of(Priority priority) { return lanes_[static_cast<std::size_t>(priority)]; }

    void enqueue(Order order) {
        const Priority priority = order.priority;
        Lane& lane = lane_of(priority);
        lane.queue.push_back(std::move(order));
        const int most = priority == Priority::high ? most_urgent_threads : core_count();
        if (lane.busy + std::ssize(lane.queue) > lane.threads && lane.threads < most) {
            threads_.emplace_back([this, priority] { serve(priority); });
            ++lane.threads;
        }
        lane.has_work.notify_one();
    }

    void serve(Priority priority) {
        if (priority == Priority::low) lower_thread_priority();
        Lane& lane = lane_of(priority);
        for (std::unique_lock lock(mutex_);;) {
            lane.has_work.wait(lock, [&] { return closing_ || !lane.queue.empty(); });
            if (closing_) return;
            Order order = std::move(lane.queue.front());
            lane.queue.pop_front();
            const auto entry = running_.insert(order.job);
            ++lane.busy;
            lock.unlock();
            carry_out(std::move(order));
            lock.lock();
            --lane.busy;
            // A cancelled job may hold much, and is freed without the lock.
            auto done = running_.extract(entry);
            lock.unlock();
            done = {};
            lock.lock();
        }
    }

    void keep_time() {
        for (std::unique_lock lock(mutex_); !closing_;) {
            if (timers_.empty())
                timer_set_.wait(lock);
            else if (const Instant due = timers_.begin()->first; due > now())
                timer_set_.wait_until(lock, due);
            else
                enqueue(std::move(timers_.extract(timers_.begin()).mapped()));
        }
    }

    std::function<void()> wake_;
    std::mutex mutex_;
    bool closing_ = false;
    std::array<Lane, 3> lanes_;
    std::multimap<Instant, Order> timers_;
    std::condition_variable timer_set_;
    std::multiset<std::shared_ptr<Job>> running_;
    std::vector<std::jthread> threads_;
};

}  // namespace

std::unique_ptr<Executor> make_thread_pool(std::function<void()> wake) {
    return std::make_unique<ThreadPool>(std::move(wake));
}

}  // namespace millwright
