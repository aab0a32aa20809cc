// A game as people write it down.
#pragma once

#include <map>

#include "rules/game.hpp"

namespace millwright {

struct RecordError {
    int ply;  // from 1
    std::string message;
};

// What is written round one move.
struct Remark {
    std::string sign;                     // "?", "!?"
    std::string comment;                  // after the move
    std::vector<std::string> variations;  // as written, without their brackets

    bool operator==(const Remark&) const = default;
};

struct Record {
    std::vector<std::pair<std::string, std::string>> tags;  // but for Result, FEN and SetUp
    std::string stated_result = "*";                        // games also end by resignation or on time
    Game game;                                              // up to the error, if there is one
    std::map<int, Remark> remarks;                          // by ply from 1; at 0, what stands before the first move
    std::optional<RecordError> error;

    // Empty if there is none.
    std::string tag(std::string_view name) const;
    void set_tag(const std::string& name, const std::string& value);
};

inline constexpr int deepest_variation = 100, longest_record = 5000;

// Every game in UTF-8 text, in any dialect that docs/records.md lists. Fails only if there is no game, or past a limit.
Result<std::vector<Record>> read_records(std::string_view text);

// PGN, which read_records() gives back unchanged.
std::string to_pgn(const Record& record);

}  // namespace millwright
