#include "support/serial_executor.hpp"

#include <algorithm>

namespace millwright {

bool SerialExecutor::run_one() {
    std::erase_if(waiting_, [](const Waiting& each) { return each.order.job->stop.stop_requested(); });
    const auto next = std::ranges::min_element(
        waiting_, {}, [&](const Waiting& each) { return std::pair(each.due > now_, each.order.priority); });
    if (next == waiting_.end() || next->due > now_) return false;
    Order order = std::move(next->order);
    waiting_.erase(next);
    carry_out(std::move(order));
    return true;
}

bool SerialExecutor::step() {
    if (run_one()) return true;
    if (waiting_.empty()) return false;
    now_ = std::ranges::min(waiting_, {}, &Waiting::due).due;
    return run_one();
}

}  // namespace millwright
