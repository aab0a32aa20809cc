#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

#include "support/interface_thread.hpp"
#include "support/platform.hpp"

namespace millwright {

inline int core_count() {
    return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, is_a_browser ? 4 : 4096);
}

// Calls work(item, worker) for every item below `items`, handing them out in order. All have the caller's priority. An
// exception stops the rest, and is thrown again here.
inline void parallel_for(int items, int workers, const auto& work) {
    note_slow_work("waiting for other threads");
    std::atomic<int> next = 0;
    const bool is_low = workers > 1 && has_low_priority();
    const auto drain = [&](int worker) {
        if (is_low) lower_thread_priority();
        try {
            for (int item = next++; item < items; item = next++) work(item, worker);
        } catch (...) {
            next = items;
            throw;
        }
    };
    std::vector<std::future<void>> others;
    for (int worker = 1; worker < std::min(workers, items); ++worker)
        others.push_back(std::async(std::launch::async, drain, worker));
    drain(0);
    for (auto& other : others) other.get();
}

}  // namespace millwright
