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
    // As PGN can hold it: a plain name, and a value of one line.
    void set(std::string name, std::string value);
    bool operator==(const Tags&) const = default;
};

struct Record {
    Tags tags;                        // but for Result, FEN, SetUp and those that name house rules
    std::string stated_result = "*";  // games also end by resignation or on time
    GameTree tree;                    // up to the error, if there is one
    std::optional<RecordError> error;

    // Empty if there is no error.
    std::string error_text() const { return error ? describe(*error, tree.played()) : ""; }
};

inline constexpr int deepest_variation = 100, longest_record = 5000, most_side_notes = 20'000;
inline constexpr std::size_t largest_record = 1 << 20;  // in bytes of one game's text
// PGN's export form begins with these, and with Result.
inline constexpr auto tag_roster =
    std::to_array<std::string_view>({"Event", "Site", "Date", "Round", "White", "Black"});
inline constexpr std::string_view unknown_date = "????.??.??", date_as_written = "DateAsWritten";

// All that a RecordReader gives, for a text that is known to be short. Fails only if there is no game.
Result<std::vector<Record>> read_records(std::string_view text);

// What the coach adds to a move. It is written apart from the note, and left out again on reading.
struct CoachRemark {
    std::string sign, text;
};

// PGN in its export form, which read_records() gives back unchanged.
std::string to_pgn(const Record& record, const std::map<NodeId, CoachRemark>& coach = {});

enum class RecordForm { pgn, sanmill };
inline constexpr auto record_form_names = names_of<RecordForm>("pgn", "sanmill");
// Sanmill's is PGN too, with the rules named and its own text for a position. It takes the site "PlayOK" to mean
// numbered points.
inline constexpr std::string_view playok_for_sanmill = "playok.com";
std::string to_text(const Record& record, RecordForm form);

}  // namespace millwright
