// Everything that differs between operating systems. posix/, windows/ and web/ define what platform.cpp does not.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "support/files.hpp"

namespace millwright {

// There memory is scarce, and each thread costs some megabytes.
#if defined(__EMSCRIPTEN__)
inline constexpr bool is_a_browser = true;
#else
inline constexpr bool is_a_browser = false;
#endif

// For advice to the user, not for the program's own choices.
bool is_windows();

// The environment variable, unless it is unset or empty.
std::optional<Path> path_variable(const char* name);

// MILLWRIGHT_HOME, else the usual one. It may not exist yet.
Path data_folder();
Path usual_data_folder();
Path home_folder();
// Where the running program is, and the folder that holds its "share".
Path program_folder();
Path installation_folder();
// The lessons, puzzles and languages that came with the program.
Path content_folder();
// Tables for all users: MILLWRIGHT_TABLES, else a folder "tables" beside the program or its content. Empty if none.
Path shared_tables_folder();
// Such as "D:\". None where all hang in one tree.
std::vector<Path> drives();
// Such as \\server\share\club on Windows, where MinGW's paths take it for one on the present drive.
bool is_on_a_share(const Path& path);
// A drive, a share or the root.
bool has_no_parent(const Path& folder);
// Such as "con" on Windows, which no file can be called.
bool names_a_device(std::string_view name);

// Makes the standard streams carry bytes as they are, and a terminal show them as UTF-8.
void prepare_streams();
// For a window's program, which would otherwise end with the console that it was started from.
void leave_the_console();
// Only where nobody would see the standard error of a window's program. Allocates nothing.
void show_error_box(const char* text);
bool errors_go_to_terminal();
// False where there is plainly no sound card or sound server, whose libraries would complain if asked.
bool may_have_audio();

struct SystemFont {
    Path file;
    int index = 0;  // within a collection

    auto operator<=>(const SystemFont&) const = default;
};
// Those that may have the letter, the likeliest first.
std::vector<SystemFont> system_fonts_for(char32_t letter);

// In bytes, without swapping.
std::uint64_t available_memory();
// The allocator keeps what was freed for later, which after a solve is hundreds of megabytes.
void return_freed_memory();
// Of all threads together.
std::int64_t cpu_seconds_used();

// Of the calling thread. Not every system passes it on to the threads that this one starts.
void lower_thread_priority();
bool has_low_priority();

// In bytes, for a folder that exists. Huge if it is not known.
std::uint64_t available_disk(const Path& folder);
// Stays the same when the file is renamed. 0 if there is no such file, or where an open one cannot be renamed.
std::uint64_t file_number(const Path& file);
std::error_code flush_to_disk(const Path& file);
// In one step. Where a reader or a virus scanner can stand in the way, it waits a moment for them.
std::error_code replace_file(const Path& draft, const Path& file);
// Its name is free at once, even if a ReadOnlyFile has it open. One that is not there is no error.
std::error_code remove_file(const Path& file);

// Reads at any place, from any thread, and goes on doing so after the file is removed.
class ReadOnlyFile {
public:
    static std::optional<ReadOnlyFile> open(const Path& file);

    std::uint64_t size() const { return size_; }
    // False unless all of it was there.
    bool read(std::uint64_t offset, std::span<std::byte> into) const;

private:
    struct Handle;
    std::shared_ptr<const Handle> handle_;
    std::uint64_t size_ = 0;
};

// Zeroed memory straight from the system, in huge pages where it can. Throws std::bad_alloc.
class Pages {
public:
    Pages() = default;
    explicit Pages(std::size_t bytes);

    void* data() const { return memory_.get(); }

private:
    struct Release {
        std::size_t bytes;
        void operator()(void* memory) const;
    };
    std::unique_ptr<void, Release> memory_{nullptr, {0}};
};

// Held by one owner at a time, and let go by the system if that process dies.
class FileLock {
public:
    // Fails with std::errc::operation_would_block if it is held already.
    static std::expected<FileLock, std::error_code> take(const Path& file);

private:
    std::shared_ptr<void> handle_;
};

}  // namespace millwright
