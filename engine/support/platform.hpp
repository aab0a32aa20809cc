// Everything that differs between operating systems.
#pragma once

#include <cstdint>
#include <memory>

#include "support/files.hpp"

namespace millwright {

// MILLWRIGHT_HOME, else the platform's usual place for a program's data. It may not exist yet.
Path data_folder();

Path home_folder();
// The lessons and puzzles that came with the program.
Path content_folder();
// Tables for all users: MILLWRIGHT_TABLES, else a folder "tables" beside the program or its content. Empty if none.
Path shared_tables_folder();

bool errors_go_to_terminal();
// False where there is plainly no sound card or sound server, whose libraries would complain if asked.
bool may_have_audio();

// In bytes, without swapping.
std::uint64_t available_memory();

// The allocator keeps what was freed for later, which after a solve is hundreds of megabytes.
void return_freed_memory();

// For the calling thread, and where the system allows, those that it starts.
void lower_thread_priority();

std::error_code flush_to_disk(const Path& file);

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
