// Folders and files on Linux and macOS, and in a browser.
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>

#include "support/platform.hpp"

#if defined(__APPLE__)
#include <mach-o/dyld.h>
#elif defined(__EMSCRIPTEN__)
#include "support/web/stored_file.hpp"
#endif

namespace millwright {

#if defined(__APPLE__)

Path usual_data_folder() { return path_variable("HOME").value_or(".") / "Library/Application Support/Millwright"; }

Path program_folder() {
    std::array<char, 4096> name{};
    std::uint32_t size = name.size();
    _NSGetExecutablePath(name.data(), &size);
    std::error_code ignored;
    return std::filesystem::canonical(name.data(), ignored).parent_path();
}

#else

Path usual_data_folder() {
    // The specification has a relative path ignored.
    const Path named = path_variable("XDG_DATA_HOME").value_or("");
    return (named.is_absolute() ? named : path_variable("HOME").value_or(".") / ".local/share") / "millwright";
}

Path program_folder() {
    std::error_code ignored;
    return std::filesystem::canonical("/proc/self/exe", ignored).parent_path();
}

#endif

Path home_folder() { return path_variable("HOME").value_or("/"); }
Path installation_folder() { return program_folder().parent_path(); }
std::vector<Path> drives() { return {}; }
bool is_on_a_share(const Path&) { return false; }
bool has_no_parent(const Path& folder) { return !folder.has_relative_path(); }
bool names_a_device(std::string_view) { return false; }

std::uint64_t file_number(const Path& file) {
    struct stat status{};
    return stat(file.c_str(), &status) == 0 ? status.st_ino : 0;
}

std::error_code flush_to_disk(const Path& file) {
    const int descriptor = open(file.c_str(), O_RDONLY | O_CLOEXEC);
    const std::error_code error(descriptor >= 0 && fsync(descriptor) == 0 ? 0 : errno, std::generic_category());
    if (descriptor >= 0) close(descriptor);
    return error;
}

std::error_code replace_file(const Path& draft, const Path& file) {
    std::error_code error;
    std::filesystem::rename(draft, file, error);
    return error;
}

std::error_code remove_file(const Path& file) {
    std::error_code error;
    std::filesystem::remove(file, error);
    return error;
}

struct ReadOnlyFile::Handle {
    int descriptor;
#if defined(__EMSCRIPTEN__)
    StoredFile stored{0};
#endif
};

std::optional<ReadOnlyFile> ReadOnlyFile::open(const Path& file) {
    const int descriptor = ::open(file.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return std::nullopt;
    const std::shared_ptr<Handle> handle(new Handle{descriptor}, [](const Handle* done) {
        close(done->descriptor);
        delete done;
    });
    struct stat status{};
    if (fstat(descriptor, &status) != 0) return std::nullopt;
#if defined(__EMSCRIPTEN__)
    handle->stored = StoredFile(status.st_rdev);
#endif
    ReadOnlyFile opened;
    opened.handle_ = handle;
    opened.size_ = status.st_size;
    return opened;
}

bool ReadOnlyFile::read(std::uint64_t offset, std::span<std::byte> into) const {
#if defined(__EMSCRIPTEN__)
    if (handle_->stored.read(offset, into)) return true;
#endif
    while (!into.empty()) {
        const ssize_t count = pread(handle_->descriptor, into.data(), into.size(), static_cast<off_t>(offset));
        if (count < 0 && errno == EINTR) continue;
        if (count <= 0) return false;
        offset += count;
        into = into.subspan(count);
    }
    return true;
}

std::expected<FileLock, std::error_code> FileLock::take(const Path& file) {
    const int descriptor = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor < 0) return std::unexpected(std::error_code(errno, std::generic_category()));
    FileLock lock;
    lock.handle_ = std::shared_ptr<void>(nullptr, [descriptor](void*) { close(descriptor); });
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0)
        return std::unexpected(std::error_code(errno, std::generic_category()));
    return lock;
}

}  // namespace millwright
