#include "support/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <random>

#include <format>
#include "support/decoding.hpp"
#include "support/platform.hpp"
#include "support/unicode.hpp"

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

// As a system that ignores case, and dots and spaces at the end, would find it.
std::string plain_name(const Path& file) {
    const std::string name = folded(utf8_of(file.filename()));
    return name.substr(0, name.find_last_not_of(". ") + 1);
}

// In any data folder. Its journal counts even while there is none.
bool is_named_like_a_profile(const Path& file) {
    const std::string name = plain_name(file), folder = plain_name(file.parent_path());
    const bool is_put_away =
        (folder == "removed" || folder == "damaged") && plain_name(file.parent_path().parent_path()) == "profiles";
    std::error_code ignored;
    return (folder == "profiles" || is_put_away) &&
           ((name.ends_with(".sqlite") && fs::exists(file, ignored)) || name.ends_with(".sqlite-journal") ||
            name.ends_with(".sqlite-wal") || name.ends_with(".sqlite-shm"));
}

// It goes by names alone: closing a file that SQLite has open would drop this process's locks on it.
bool is_a_profile_in_use(const Path& file) {
    std::error_code error, ignored;
    if (is_named_like_a_profile(file) ||
        is_named_like_a_profile(fs::weakly_canonical(fs::absolute(file, ignored), ignored)))
        return true;
    // A profile, or its folder, may be a link to another place.
    for (fs::recursive_directory_iterator each(data_folder() / "profiles", error), end; !error && each != end;
         each.increment(error))
        if (each->path().extension() == ".sqlite" && fs::equivalent(each->path(), file, ignored)) return true;
    return false;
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

Result<std::string> read_text_file(const Path& file) {
    if (is_a_profile_in_use(file)) return fail("file.not-text");
    return read_file(file).and_then(to_utf8);
}

Result<std::string> read_text(std::istream& stream) { return bytes_in(stream).and_then(to_utf8); }

Result<void> write_file(const Path& file, const std::function<Result<void>(const Path& draft)>& fill) {
    const auto failure = [&](const std::string& cause) {
        return fail(ErrorCode::storage, "file.unwritable", {{"file", file.string()}, {"cause", cause}});
    };
    std::error_code error, ignored;
    const Path target = fs::is_symlink(file, ignored) ? fs::weakly_canonical(file, ignored) : file;
    const fs::file_status old = fs::status(target, ignored);
    if (is_a_profile_in_use(file)) return fail("file.is-a-profile", {{"file", file.string()}});
    if (plain_name(file).ends_with(".mwt") || plain_name(target).ends_with(".mwt") ||
        plain_name(target).ends_with(".mwt.part"))
        return fail("file.is-a-table", {{"file", file.string()}});
    if (fs::exists(old) && !fs::is_regular_file(old)) return failure(say("file.not-a-file"));

    const Path draft = Path(target).replace_filename(std::format(".millwright-{:x}.part", std::random_device()()));
    const Result<void> filled = fill(draft);
    if (filled) error = flush_to_disk(draft);
    // What was private stays so.
    if (filled && fs::exists(old)) fs::permissions(draft, old.permissions() | fs::perms::owner_write, ignored);
    if (filled && !error) error = replace_file(draft, target);
    if (filled && !error) return {};
    fs::remove(draft, ignored);
    return failure(filled ? error.message() : filled.error().message);
}

std::string file_name_of(std::string_view words) {
    constexpr std::size_t longest = 120;  // bytes
    std::string name;
    for (const char letter : words) {
        const auto byte = static_cast<unsigned char>(letter);
        if (name.size() >= longest && (byte & 0xC0) != 0x80) break;
        if (byte >= 0x80 || std::isalnum(byte) != 0)
            name += letter;
        else if (!name.empty() && name.back() != '-')
            name += '-';
    }
    if (name.ends_with('-')) name.pop_back();
    return name;
}

Result<void> write_file(const Path& file, std::string_view content) {
    return write_file(file, [&](const Path& draft) -> Result<void> {
        std::ofstream stream(draft, std::ios::binary);
        stream.write(content.data(), static_cast<std::streamsize>(content.size()));
        if (stream) stream.close();
        if (stream) return {};
        return std::unexpected(Error{last_system_error()});
    });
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
