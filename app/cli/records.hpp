#pragma once

#include "cli/io.hpp"
#include "notation/record.hpp"

namespace millwright::cli {

// Calls `answer` for each game in the file ("-" is standard input). A game with an error makes the status bad.
Status for_each_record(const Common& common, const std::string& file,
                       const std::function<void(const Record&, int number)>& answer);

// Null, or the ply and the message.
Json error_json(const Record& record);

}  // namespace millwright::cli
