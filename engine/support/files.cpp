#include "support/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <random>

#include "support/decoding.hpp"
#include "support/platform.hpp"

namespace millwright {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_text_mb = 64;

std::string last_system_error() { return std::generic_category().message(errno); }

Result<std::string> bytes_in(std::istream& stream) {
    std::string bytes;
    std::array<char, 1 << 16> chunk{};
    while (stream.read(chunk.data(), chunk.size()) || stream.gcount() > 0) {
        if (bytes.size() + stream.gcount() > largest_text_mb << 20)
            return fail("file.too-large", {{"limit", largest_text_mb}});
        bytes.append(chunk.data(), stream.gcount());
    }
    if (stream.bad()) return fail(ErrorCode::storage, "file.unreadable", {{"cause", last_system_error()}});
    return bytes;
}

}  // namespace

Result<std::string> read_file(const Path& file) {
    std::error_code ignored;
    if (fs::is_directory(file, ignored)) return fail("file.is-folder");
    if (const auto size = fs::file_size(file, ignored); !ignored && size > largest_text_mb << 20)
        return fail("file.too-large", {{"limit", largest_text_mb}});
    std::ifstream stream(file, std::ios::binary);
    if (!stream) return fail(ErrorCode::storage, "file.unreadable", {{"cause", last_system_error()}});
    return bytes_in(stream);
}

Result<std::string> read_text_file(const Path& file) { return read_file(file).and_then(to_utf8); }

Result<std::string> read_text(std::istream& stream) { return bytes_in(stream).and_then(to_utf8); }

Result<void> write_file(const Path& file, std::string_view content) {
    Path draft = file;
    draft += ".part";
    std::ofstream stream(draft, std::ios::binary);
    stream.write(content.data(), static_cast<std::streamsize>(content.size()));
    stream.close();
    std::error_code error(stream ? 0 : errno, std::generic_category());
    if (stream) error = replace_file(draft, file);
    if (stream && !error) return {};
    const std::string cause = error.message();
    fs::remove(draft, error);
    return fail(ErrorCode::storage, "file.unwritable", {{"file", file.string()}, {"cause", cause}});
}

std::vector<Path> json_files_in(const Path& folder) {
    std::vector<Path> files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error), end;
         !error && entry != end; entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        if (name.ends_with(".json") && !name.ends_with("schema.json") && !name.starts_with('.'))
            files.push_back(entry->path());
    }
    std::ranges::sort(files);
    return files;
}

std::vector<Path> json_files_at(const Path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored) ? json_files_in(path) : std::vector{path};
}

std::string utf8_of(const Path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

Path path_of(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

ScratchFolder::ScratchFolder() {
    std::error_code error;
    // The space keeps the tests honest about such paths.
    do path_ = fs::temp_directory_path(error) / ("millwright " + std::to_string(std::random_device()()));
    while (!error && !fs::create_directory(path_, error) && !error);
    fs::permissions(path_, fs::perms::owner_all, error);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

}  // namespace millwright
