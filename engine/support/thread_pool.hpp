#pragma once

#include "support/executor.hpp"

namespace millwright {

// The window's executor. `wake` is called on its threads.
std::unique_ptr<Executor> make_thread_pool(std::function<void()> wake);

}  // namespace millwright
