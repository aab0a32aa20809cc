// Memory, disk space and threads on Linux and macOS.
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <ctime>
#include <fstream>

#include "support/platform.hpp"

#if defined(__GLIBC__)
#include <malloc.h>
#endif

namespace millwright {
namespace {

constexpr int lowest_priority = 19;

}  // namespace

std::uint64_t available_memory() {
    std::uint64_t bytes = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
    std::ifstream meminfo("/proc/meminfo");
    std::uint64_t number = 0;
    for (std::string word; meminfo >> word;)
        if (word == "MemAvailable:" && meminfo >> number) bytes = number << 10;
    if (std::ifstream("/sys/fs/cgroup/memory.max") >> number) bytes = std::min(bytes, number);  // a container's limit
    if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0) bytes = std::min<std::uint64_t>(bytes, limit.rlim_cur);
    return bytes;
}

std::uint64_t available_disk(const Path& folder) {
    std::error_code ignored;
    return std::filesystem::space(folder, ignored).available;
}

void return_freed_memory() {
#if defined(__GLIBC__)
    malloc_trim(0);
#endif
}

std::int64_t cpu_seconds_used() { return std::clock() / CLOCKS_PER_SEC; }

#if defined(__APPLE__)
void lower_thread_priority() { setpriority(PRIO_DARWIN_THREAD, 0, PRIO_DARWIN_BG); }
bool has_low_priority() { return getpriority(PRIO_DARWIN_THREAD, 0) != 0; }
#else
void lower_thread_priority() { setpriority(PRIO_PROCESS, gettid(), lowest_priority); }
bool has_low_priority() { return getpriority(PRIO_PROCESS, gettid()) == lowest_priority; }
#endif

Pages::Pages(std::size_t bytes) {
    void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) throw std::bad_alloc();
    memory_ = {memory, {bytes}};
#if defined(MADV_HUGEPAGE)
    madvise(memory, bytes, MADV_HUGEPAGE);
#endif
}

void Pages::Release::operator()(void* memory) const { munmap(memory, bytes); }

}  // namespace millwright
