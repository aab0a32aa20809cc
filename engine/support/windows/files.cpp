// Folders and files on Windows. The programs' manifest makes every narrow string UTF-8, paths included.
#include <windows.h>

#include <algorithm>
#include <array>
#include <format>
#include <random>

#include "support/platform.hpp"

namespace millwright {
namespace {

constexpr DWORD shared_with_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

std::error_code last_error() { return {static_cast<int>(GetLastError()), std::system_category()}; }

std::shared_ptr<void> open_handle(const Path& file, DWORD access, DWORD sharing, DWORD creation) {
    HANDLE handle = CreateFileW(file.c_str(), access, sharing, nullptr, creation, 0, nullptr);
    return handle == INVALID_HANDLE_VALUE ? nullptr : std::shared_ptr<void>(handle, CloseHandle);
}

}  // namespace

Path usual_data_folder() { return path_variable("LOCALAPPDATA").value_or(".") / "Millwright"; }
Path home_folder() { return path_variable("USERPROFILE").value_or("C:\\"); }

Path program_folder() {
    std::wstring name(32768, 0);
    name.resize(GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())));
    return Path(name).parent_path();
}

// The programs lie on top, where whoever unpacks the archive sees them.
Path installation_folder() { return program_folder(); }

std::vector<Path> drives() {
    std::vector<Path> all;
    const DWORD present = GetLogicalDrives();
    for (char letter = 'A'; letter <= 'Z'; ++letter)
        if ((present >> (letter - 'A') & 1) != 0) all.emplace_back(std::format("{}:\\", letter));
    return all;
}

bool is_on_a_share(const Path& path) {
    return path.native().size() > 2 && path.native().find_first_not_of(L"\\/") == 2;
}

bool has_no_parent(const Path& folder) {
    const auto names = std::ranges::count_if(folder.relative_path(), [](const Path& name) { return !name.empty(); });
    return names <= (is_on_a_share(folder) ? 2 : 0);
}

std::uint64_t available_disk(const Path& folder) {
    ULARGE_INTEGER bytes{};
    return GetDiskFreeSpaceExW((folder / "").c_str(), &bytes, nullptr, nullptr) ? bytes.QuadPart : UINT64_MAX;
}

std::uint64_t file_number(const Path&) { return 0; }

bool names_a_device(std::string_view name) {
    std::string stem(name.substr(0, name.find('.')));
    stem.erase(stem.find_last_not_of(' ') + 1);
    for (char& letter : stem) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    if (stem.size() == 4 && stem[3] >= '1' && stem[3] <= '9') return stem.starts_with("com") || stem.starts_with("lpt");
    return stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

std::error_code flush_to_disk(const Path& file) {
    const auto handle = open_handle(file, GENERIC_WRITE, shared_with_all, OPEN_EXISTING);
    return handle && FlushFileBuffers(handle.get()) ? std::error_code() : last_error();
}

std::error_code replace_file(const Path& draft, const Path& file) {
    constexpr DWORD longest_wait = 512;  // milliseconds; all together come to a second
    for (DWORD wait = 1; !MoveFileExW(draft.c_str(), file.c_str(), MOVEFILE_REPLACE_EXISTING); wait *= 2) {
        const bool is_in_use = GetLastError() == ERROR_ACCESS_DENIED || GetLastError() == ERROR_SHARING_VIOLATION;
        if (!is_in_use || wait > longest_wait) return last_error();
        Sleep(wait);
    }
    return {};
}

// A deleted file may keep its name until the last reader has closed it, so it gets another first.
std::error_code remove_file(const Path& file) {
    std::error_code error;
    if (!std::filesystem::exists(file, error)) return error;
    const Path aside = Path(file) += std::format(".{:x}.deleted", std::random_device()());
    error = replace_file(file, aside);
    if (!error) std::filesystem::remove(aside, error);
    return error;
}

struct ReadOnlyFile::Handle {
    std::shared_ptr<void> file;
};

std::optional<ReadOnlyFile> ReadOnlyFile::open(const Path& file) {
    const auto handle = open_handle(file, GENERIC_READ, shared_with_all, OPEN_EXISTING);
    LARGE_INTEGER size{};
    if (!handle || !GetFileSizeEx(handle.get(), &size)) return std::nullopt;
    ReadOnlyFile opened;
    opened.handle_ = std::make_shared<const Handle>(handle);
    opened.size_ = size.QuadPart;
    return opened;
}

bool ReadOnlyFile::read(std::uint64_t offset, std::span<std::byte> into) const {
    OVERLAPPED place{};
    place.Offset = static_cast<DWORD>(offset);
    place.OffsetHigh = static_cast<DWORD>(offset >> 32);
    DWORD count = 0;
    return into.empty() ||
           (ReadFile(handle_->file.get(), into.data(), static_cast<DWORD>(into.size()), &count, &place) &&
            count == into.size());
}

std::expected<FileLock, std::error_code> FileLock::take(const Path& file) {
    FileLock lock;
    // Others may read, so that a folder can be copied while it is locked.
    lock.handle_ = open_handle(file, GENERIC_WRITE, FILE_SHARE_READ, OPEN_ALWAYS);
    if (lock.handle_) return lock;
    const bool held = GetLastError() == ERROR_SHARING_VIOLATION;
    return std::unexpected(held ? std::make_error_code(std::errc::operation_would_block) : last_error());
}

}  // namespace millwright
