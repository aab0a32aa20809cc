// A game as people write it down.
#pragma once

#include "notation/record_error.hpp"
#include "rules/game_tree.hpp"

namespace millwright {

// In the order written.
struct Tags {
    std::vector<std::pair<std::string, std::string>> all;

    // Empty if there is none, or only PGN's "?" for unknown.
    std::string value(std::string_view name) const;
    void set(const std::string& name, const std::string& value);
    bool operator==(const Tags&) const = default;
};

struct Record {
    Tags tags;                        // but for Result, FEN and SetUp
    std::string stated_result = "*";  // games also end by resignation or on time
    GameTree tree;                    // up to the error, if there is one
    std::optional<RecordError> error;

    // Empty if there is no error.
    std::string error_text() const { return error ? describe(*error, tree.played()) : ""; }
};

inline constexpr int deepest_variation = 100, longest_record = 5000;

// Every game in UTF-8 text, in any dialect that docs/records.md lists. Fails only if there is no game, or past a limit.
Result<std::vector<Record>> read_records(std::string_view text);

// What the coach adds to a move. It is written apart from the note, and left out again on reading.
struct CoachRemark {
    std::string sign, text;
};

// PGN, which read_records() gives back unchanged.
std::string to_pgn(const Record& record, const std::map<NodeId, CoachRemark>& coach = {});

}  // namespace millwright
