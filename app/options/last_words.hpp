#pragma once

#include <functional>

namespace millwright::options {

// Gives the program's exit status. What it throws, on any thread, is said in words and ends it with status 1.
int run_to_its_end(const char* name, const std::function<int()>& program);

}  // namespace millwright::options
