#include "support/platform.hpp"

#include <array>
#include <cstdlib>
#include <optional>

#if defined(_WIN32)
#define NOMINMAX
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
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

Path executable() {
    std::error_code ignored;
#if defined(_WIN32)
    std::array<wchar_t, 32768> name{};
    GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size()));
    return std::filesystem::canonical(name.data(), ignored);
#elif defined(__APPLE__)
    std::array<char, 4096> name{};
    std::uint32_t size = name.size();
    _NSGetExecutablePath(name.data(), &size);
    return std::filesystem::canonical(name.data(), ignored);
#else
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
#endif
}

}  // namespace

Path data_folder() {
    if (const auto chosen = path_variable("MILLWRIGHT_HOME")) return *chosen;
#if defined(_WIN32)
    return path_variable("LOCALAPPDATA").value_or(".") / "Millwright";
#elif defined(__APPLE__)
    return path_variable("HOME").value_or(".") / "Library/Application Support/Millwright";
#else
    return path_variable("XDG_DATA_HOME").value_or(path_variable("HOME").value_or(".") / ".local/share") / "millwright";
#endif
}

Path content_folder() { return executable().parent_path().parent_path() / "share" / "millwright"; }

bool errors_go_to_terminal() {
#if defined(_WIN32)
    return _isatty(2) != 0;
#else
    return isatty(STDERR_FILENO) != 0;
#endif
}

}  // namespace millwright
