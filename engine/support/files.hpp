#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "text/catalogue.hpp"

namespace millwright {

using Path = std::filesystem::path;

// As UTF-8, whether the file was saved so (with or without a BOM), as UTF-16 or as Windows-1252.
Result<std::string> read_text_file(const Path& file);
Result<std::string> read_text(std::istream& stream);
std::string to_utf8(std::string_view bytes);

// Replaces the file whole or not at all.
Result<void> write_file(const Path& file, std::string_view content);

// The lesson or puzzle files below a folder, in name order. Schemas and hidden files are not content.
std::vector<Path> json_files_in(const Path& folder);

}  // namespace millwright
