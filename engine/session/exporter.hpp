// Writes games of the library to files.
#pragma once

#include "notation/record.hpp"
#include "support/files.hpp"

namespace millwright {

// Each text is one game in that form. Sanmill reads one from a file, so for it several games become "NAME-1.pgn" and so
// on. As nobody chose those names, a different file that has one of them stops it all. Returns the files.
Result<std::vector<Path>> write_games(std::span<const std::string> texts, const Path& file, RecordForm form);
// The one, or the first and the last.
std::string names_of_files(std::span<const Path> files);

}  // namespace millwright
