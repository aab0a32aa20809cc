#pragma once

#include "cli/io.hpp"
#include "notation/record.hpp"

namespace millwright::cli {

// Calls `answer` for each game in the file ("-" is standard input). A game with an error makes the status bad.
Status for_each_record(const Common& common, const std::string& file,
                       const std::function<void(const Record&, int number)>& answer);

struct GamesToFit {
    std::vector<Game> fitted, held_out;  // both empty if the file is refused
    Status status = fine;
};
// One game in `hold_out` is left out, starting with the first; with 0, none is.
GamesToFit read_games_to_fit(const std::string& file, int hold_out, const Common& common);

// Null, or the ply and the message.
Json error_json(const Record& record);

}  // namespace millwright::cli
