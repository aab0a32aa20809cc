#pragma once

#include <cstdint>

namespace millwright {

// Only a page's scripts can learn how much a browser has to spare. In bytes.
void set_available_disk(std::uint64_t bytes);
void set_available_memory(std::uint64_t bytes);

}  // namespace millwright
