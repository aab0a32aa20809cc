#include "support/platform.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>
#include <optional>

#if defined(_WIN32)
#define NOMINMAX
#include <io.h>
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#endif
#if defined(__GLIBC__)
#include <malloc.h>
#endif
#if defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

namespace millwright {
namespace {

std::optional<Path> path_variable(const char* name) {
    const char* value = std::getenv(name);
    if (!value || !*value) return std::nullopt;
    return Path(value);
}

#if defined(_WIN32)

Path usual_data_folder() { return path_variable("LOCALAPPDATA").value_or(".") / "Millwright"; }

Path executable() {
    std::array<wchar_t, 32768> name{};
    GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size()));
    return name.data();
}

std::error_code last_error() { return {static_cast<int>(GetLastError()), std::system_category()}; }

std::shared_ptr<void> open_alone(const Path& file) {
    HANDLE handle = CreateFileW(file.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS, 0, nullptr);
    return handle == INVALID_HANDLE_VALUE ? nullptr : std::shared_ptr<void>(handle, CloseHandle);
}

#elif defined(__APPLE__)

Path usual_data_folder() { return path_variable("HOME").value_or(".") / "Library/Application Support/Millwright"; }

Path executable() {
    std::array<char, 4096> name{};
    std::uint32_t size = name.size();
    _NSGetExecutablePath(name.data(), &size);
    return name.data();
}

#else

Path usual_data_folder() {
    // The specification has a relative path ignored.
    const Path named = path_variable("XDG_DATA_HOME").value_or("");
    return (named.is_absolute() ? named : path_variable("HOME").value_or(".") / ".local/share") / "millwright";
}

Path executable() { return "/proc/self/exe"; }

#endif

}  // namespace

Path data_folder() { return path_variable("MILLWRIGHT_HOME").value_or(usual_data_folder()); }

Path home_folder() { return path_variable("HOME").value_or(path_variable("USERPROFILE").value_or("/")); }

bool may_have_audio() {
#if defined(__linux__)
    std::error_code ignored;
    return std::filesystem::exists("/dev/snd", ignored) || path_variable("PULSE_SERVER") ||
           std::filesystem::exists(path_variable("XDG_RUNTIME_DIR").value_or("/run") / "pulse", ignored);
#else
    return true;
#endif
}

Path content_folder() {
    std::error_code ignored;
    return std::filesystem::canonical(executable(), ignored).parent_path().parent_path() / "share" / "millwright";
}

Path shared_tables_folder() {
    std::error_code ignored;
    const auto named = path_variable("MILLWRIGHT_TABLES");
    const Path programs = std::filesystem::canonical(executable(), ignored).parent_path();
    // The variable may as well name the folder above, such as a teacher's data folder.
    const std::vector<Path> parents = named ? std::vector{*named} : std::vector{programs, content_folder()};
    for (const Path& parent : parents)
        if (std::filesystem::is_directory(parent / "tables", ignored)) return parent / "tables";
    return named.value_or(Path());
}

#if defined(_WIN32)

bool errors_go_to_terminal() { return _isatty(2) != 0; }

std::uint64_t available_memory() {
    MEMORYSTATUSEX status{sizeof status};
    return GlobalMemoryStatusEx(&status) ? status.ullAvailPhys : UINT64_MAX;
}

void lower_thread_priority() { SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST); }

std::error_code flush_to_disk(const Path& file) {
    const auto handle = open_alone(file);
    return handle && FlushFileBuffers(handle.get()) ? std::error_code() : last_error();
}

Pages::Pages(std::size_t bytes)
    : memory_(VirtualAlloc(nullptr, bytes, MEM_COMMIT | MEM_RESERVE, PAGE_READWRITE), {bytes}) {
    if (!memory_) throw std::bad_alloc();
}

void Pages::Release::operator()(void* memory) const { VirtualFree(memory, 0, MEM_RELEASE); }

std::expected<FileLock, std::error_code> FileLock::take(const Path& file) {
    FileLock lock;
    lock.handle_ = open_alone(file);
    if (lock.handle_) return lock;
    const bool held = GetLastError() == ERROR_SHARING_VIOLATION;
    return std::unexpected(held ? std::make_error_code(std::errc::operation_would_block) : last_error());
}

#else

bool errors_go_to_terminal() { return isatty(STDERR_FILENO) != 0; }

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

void lower_thread_priority() {
#if defined(__APPLE__)
    setpriority(PRIO_DARWIN_THREAD, 0, PRIO_DARWIN_BG);
#else
    setpriority(PRIO_PROCESS, gettid(), 19);
#endif
}

std::error_code flush_to_disk(const Path& file) {
    const int descriptor = open(file.c_str(), O_RDONLY | O_CLOEXEC);
    const std::error_code error(descriptor >= 0 && fsync(descriptor) == 0 ? 0 : errno, std::generic_category());
    if (descriptor >= 0) close(descriptor);
    return error;
}

Pages::Pages(std::size_t bytes) {
    void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) throw std::bad_alloc();
    memory_ = {memory, {bytes}};
#if defined(MADV_HUGEPAGE)
    madvise(memory, bytes, MADV_HUGEPAGE);
#endif
}

void Pages::Release::operator()(void* memory) const { munmap(memory, bytes); }

std::expected<FileLock, std::error_code> FileLock::take(const Path& file) {
    const int descriptor = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor < 0) return std::unexpected(std::error_code(errno, std::generic_category()));
    FileLock lock;
    lock.handle_ = std::shared_ptr<void>(nullptr, [descriptor](void*) { close(descriptor); });
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0)
        return std::unexpected(std::error_code(errno, std::generic_category()));
    return lock;
}

#endif

void return_freed_memory() {
#if defined(__GLIBC__)
    malloc_trim(0);
#endif
}

}  // namespace millwright
