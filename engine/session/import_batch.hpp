// Reads files and pasted text into games that are ready for the library.
#pragma once

#include "profile/saved_game.hpp"
#include "support/files.hpp"

namespace millwright {

struct ImportSource {
    Path file;
    std::string text;  // if there is no file
};

struct ImportBatch {
    std::vector<SavedGame> games;     // a faulty one with its moves up to the fault, if it has any
    std::vector<std::string> faults;  // one for each faulty game, and each source that could not be read
    int faulty_games = 0;

    static ImportBatch read(const std::vector<ImportSource>& sources, Timestamp now, const Identity& learner);
};

}  // namespace millwright
