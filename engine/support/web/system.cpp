// A browser, as far as it differs from POSIX.
#include <atomic>
#include <cstdlib>
#include <cstring>
#include <new>

#include "support/platform.hpp"
#include "support/web/room.hpp"

namespace millwright {
namespace {

std::atomic<std::uint64_t> spare_disk, spare_memory;

}  // namespace

void set_available_disk(std::uint64_t bytes) { spare_disk = bytes; }
void set_available_memory(std::uint64_t bytes) { spare_memory = bytes; }
std::uint64_t available_disk(const Path&) { return spare_disk; }
std::uint64_t available_memory() { return spare_memory; }

bool is_windows() { return false; }
std::vector<SystemFont> system_fonts_for(char32_t) { return {}; }

// Its memory never shrinks, and its threads have no priorities.
void return_freed_memory() {}
void lower_thread_priority() {}
bool has_low_priority() { return false; }

Pages::Pages(std::size_t bytes) {
    constexpr std::size_t page = 4096;
    void* memory = std::aligned_alloc(page, (bytes + page - 1) / page * page);
    if (!memory) throw std::bad_alloc();
    memory_ = {std::memset(memory, 0, bytes), {bytes}};
}

void Pages::Release::operator()(void* memory) const { std::free(memory); }

}  // namespace millwright
