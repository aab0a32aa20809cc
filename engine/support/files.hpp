#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "text/catalogue.hpp"

namespace millwright {

using Path = std::filesystem::path;

// As it is.
Result<std::string> read_file(const Path& file);
// As UTF-8: see to_utf8().
Result<std::string> read_text_file(const Path& file);
Result<std::string> read_text(std::istream& stream);

// File names are kept as UTF-8 on every system.
std::string utf8_of(const Path& path);
Path path_of(std::string_view utf8);
// Somebody's words as part of a name to suggest, without what a file system forbids.
std::string file_name_of(std::string_view words);

// Every file but a table is written by these. They replace it whole or not at all, and never a learner's profile or a
// table. `fill` makes a new file of the name that it is given; its error is the cause, in a few words.
Result<void> write_file(const Path& file, const std::function<Result<void>(const Path& draft)>& fill);
Result<void> write_file(const Path& file, std::string_view content);

// The lesson or puzzle files below a folder, in name order. Schemas and hidden files are not content.
std::vector<Path> json_files_in(const Path& folder);
// The same, but a file stands for itself.
std::vector<Path> json_files_at(const Path& path);

// A new folder among the system's temporary files, removed with all that it holds.  If none can be made,
// writing into it fails with the cause.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();
    const Path& path() const { return path_; }

private:
    Path path_;
};

}  // namespace millwright
