#pragma once

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace millwright {

inline int core_count() { return std::max(1, static_cast<int>(std::thread::hardware_concurrency())); }

// Calls work(item, worker) for every item below `items`, handing them out in order.
inline void parallel_for(int items, int workers, const auto& work) {
    std::atomic<int> next = 0;
    const auto drain = [&](int worker) {
        for (int item = next++; item < items; item = next++) work(item, worker);
    };
    std::vector<std::jthread> others;
    for (int worker = 1; worker < std::min(workers, items); ++worker) others.emplace_back(drain, worker);
    drain(0);
}

}  // namespace millwright
