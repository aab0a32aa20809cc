#include "support/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <random>

namespace millwright {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_text_mb = 64;

void append_utf8(std::string& text, char32_t code) {
    constexpr std::array<char32_t, 4> lead{0x00, 0xC0, 0xE0, 0xF0};
    const int tail = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    text += static_cast<char>(lead[tail] | code >> (6 * tail));
    for (int i = tail - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit = [&](std::size_t at) -> char32_t {
        return static_cast<unsigned char>(bytes[at + !big_endian]) << 8 |
               static_cast<unsigned char>(bytes[at + big_endian]);
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if ((code & 0xFC00) == 0xD800 && at + 3 < bytes.size() && (unit(at + 2) & 0xFC00) == 0xDC00) {
            at += 2;
            code = 0x10000 + ((code & 0x3FF) << 10 | (unit(at) & 0x3FF));
        }
        append_utf8(text, (code & 0x1FF800) == 0xD800 ? U'\uFFFD' : code);
    }
    return text;
}

std::string from_windows_1252(std::string_view bytes) {
    constexpr std::u32string_view from_0x80 = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    std::string text;
    for (const unsigned char byte : bytes) append_utf8(text, (byte & 0xE0) == 0x80 ? from_0x80[byte - 0x80] : byte);
    return text;
}

bool is_utf8(std::string_view bytes) {
    int owed = 0;
    for (const unsigned char byte : bytes) {
        const bool continues = (byte & 0xC0) == 0x80;
        if (continues != (owed > 0) || byte == 0xC0 || byte == 0xC1 || byte > 0xF4) return false;
        owed = continues ? owed - 1 : (byte >= 0xC0) + (byte >= 0xE0) + (byte >= 0xF0);
    }
    return owed == 0;
}

std::string last_system_error() { return std::generic_category().message(errno); }

}  // namespace

std::string to_utf8(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) return from_utf16(bytes.substr(2), false);
    if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes.substr(2), true);
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) return from_utf16(bytes, bytes[0] == 0);
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    return is_utf8(bytes) ? std::string(bytes) : from_windows_1252(bytes);
}

Result<std::string> read_text_file(const Path& file) {
    std::error_code ignored;
    if (fs::is_directory(file, ignored)) return fail("file.is-folder");
    std::ifstream stream(file, std::ios::binary);
    if (!stream) return fail(ErrorCode::storage, "file.unreadable", {{"cause", last_system_error()}});
    return read_text(stream);
}

Result<std::string> read_text(std::istream& stream) {
    std::string bytes;
    std::array<char, 1 << 16> chunk{};
    while (stream.read(chunk.data(), chunk.size()) || stream.gcount() > 0) {
        bytes.append(chunk.data(), stream.gcount());
        if (bytes.size() > largest_text_mb << 20) return fail("file.too-large", {{"limit", largest_text_mb}});
    }
    if (stream.bad()) return fail(ErrorCode::storage, "file.unreadable", {{"cause", last_system_error()}});
    return to_utf8(bytes);
}

Result<void> write_file(const Path& file, std::string_view content) {
    Path draft = file;
    draft += ".part";
    std::ofstream stream(draft, std::ios::binary);
    stream.write(content.data(), static_cast<std::streamsize>(content.size()));
    stream.close();
    std::error_code error(stream ? 0 : errno, std::generic_category());
    if (stream) fs::rename(draft, file, error);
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
