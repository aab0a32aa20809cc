#include "session/exporter.hpp"

#include <format>

namespace millwright {

Result<std::vector<Path>> write_games(std::span<const std::string> texts, const Path& file, RecordForm form) {
    if (form == RecordForm::pgn || texts.size() < 2) {
        std::string all;
        for (const std::string& text : texts) all.append(text).append("\n");
        return write_file(file, all).transform([&] { return std::vector{file}; });
    }
    std::vector<Path> files;
    for (const std::string& text : texts) {
        const std::string name =
            std::format("{}-{}{}", utf8_of(file.stem()), files.size() + 1, utf8_of(file.extension()));
        const Path& numbered = files.emplace_back(Path(file).replace_filename(path_of(name)));
        if (std::error_code ignored;
            std::filesystem::exists(numbered, ignored) && read_text_file(numbered) != text + "\n")
            return fail("library.in-the-way", {{"file", utf8_of(numbered)}});
    }
    for (std::size_t each = 0; each < files.size(); ++each)
        if (const auto written = write_file(files[each], texts[each] + "\n"); !written)
            return std::unexpected(written.error());
    return files;
}

std::string names_of_files(std::span<const Path> files) {
    if (files.size() == 1) return utf8_of(files[0]);
    return say("library.files", {{"first", utf8_of(files.front())}, {"last", utf8_of(files.back().filename())}});
}

}  // namespace millwright
