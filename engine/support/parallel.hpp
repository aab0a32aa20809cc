#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace millwright {

inline int core_count() { return std::max(1, static_cast<int>(std::thread::hardware_concurrency())); }

// Calls work(item, worker) for every item below `items`, handing them out in order. An exception stops the rest, and
// is thrown again here.
inline void parallel_for(int items, int workers, const auto& work) {
    std::atomic<int> next = 0;
    const auto drain = [&](int worker) {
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
