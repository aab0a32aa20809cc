// One game as it was written, and the checks that stand between that and a record.
#pragma once

#include "notation/reader/entry.hpp"
#include "notation/record.hpp"

namespace millwright {

struct WrittenPly {
    std::string text;
    std::string numbered;  // as written, in a game with numbered points
    Claims claims;
    int line = 0;
    Gap gap = Gap::none;
    bool opens_a_pair = false;
    Note note;  // its variations are among the asides
};

// A reason to stop before a ply.
struct Stop {
    int ply = 0;
    RecordError error;
};

struct WrittenDoubt {
    Stop stop;
    Doubt kind = Doubt::none;  // none if the question is whether another game begins there
    std::string move;          // the first that the remark names
};

struct WrittenGame {
    Tags tags;
    std::string stated_result = "*";
    Position start;
    bool names_its_rules = false;
    std::optional<int> custom_line;  // of the tag that calls them "Custom"
    Note note;
    std::vector<WrittenPly> plies;
    std::optional<Stop> fault;  // the first that was met in reading
    std::optional<RecordError> unclear_result;
    std::vector<WrittenDoubt> doubts;
    bool is_flowed = false;  // see Dialect

    int size() const { return static_cast<int>(plies.size()); }
    void stop(RecordError::Cause cause, std::string written, int line) {
        if (!fault) fault = {size(), {.cause = cause, .written = std::move(written), .line = line}};
    }
};

// It stops at the first ply that cannot be played, that disagrees with its number, or that is in doubt.
Record record_of(WrittenGame game, bool is_ours);

}  // namespace millwright
