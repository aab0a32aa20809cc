#pragma once

#include "full/solved.hpp"
#include "notation/record.hpp"

namespace millwright::testing {

// Games that people played: those in the record file that MILLWRIGHT_TEST_GAMES names, else a few from tests/data.
inline std::vector<Game> real_games() {
    const char* chosen = std::getenv("MILLWRIGHT_TEST_GAMES");
    const Path records = source_folder / "tests/data/records";
    std::vector<Game> games;
    for (const Path& file :
         chosen ? std::vector<Path>{chosen} : std::vector{records / "playok-two-games.txt", records / "plays-on.txt"}) {
        const std::vector<Record> found = read_records(read_text_file(file).value()).value();
        for (const Record& record : found) games.push_back(record.tree.main_line());
    }
    return games;
}

}  // namespace millwright::testing
