// Memory and threads on Windows.
#include <windows.h>

#include "support/platform.hpp"

namespace millwright {

std::uint64_t available_memory() {
    MEMORYSTATUSEX status{};
    status.dwLength = sizeof status;
    return GlobalMemoryStatusEx(&status) ? status.ullAvailPhys : UINT64_MAX;
}

// The heap gives large blocks back by itself.
void return_freed_memory() {}

// std::clock counts the wall's time here.
std::int64_t cpu_seconds_used() {
    constexpr std::int64_t ticks_a_second = 10'000'000;
    FILETIME created{}, ended{}, kernel{}, user{};
    GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user);
    const auto ticks = [](FILETIME time) { return std::int64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime; };
    return (ticks(kernel) + ticks(user)) / ticks_a_second;
}

void lower_thread_priority() { SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST); }
bool has_low_priority() { return GetThreadPriority(GetCurrentThread()) == THREAD_PRIORITY_LOWEST; }

Pages::Pages(std::size_t bytes)
    : memory_(VirtualAlloc(nullptr, bytes, MEM_COMMIT | MEM_RESERVE, PAGE_READWRITE), {bytes}) {
    if (!memory_) throw std::bad_alloc();
}

void Pages::Release::operator()(void* memory) const { VirtualFree(memory, 0, MEM_RELEASE); }

}  // namespace millwright
