// Why a record stops before its end. It is kept as facts, and worded when it is shown.
#pragma once

#include "rules/game.hpp"

namespace millwright {

struct RecordError {
    enum class Cause {
        // At a move, which a score sheet can mend.
        unplayable,
        no_such_number,
        missing,    // by the numbers, columns or labels
        short_row,  // the same, but it is not known whose move
        surplus,
        remark,     // words that may hold moves of the game
        two_games,  // moves that may begin another game
        mark,       // a symbol that may strike a move out
        // In the text itself.
        unclosed,
        black_first,
        too_long,
        set_up,
        other_rules,
        too_deep,
        too_large,
        json,
        column,       // it holds moves or a position, and its heading does not say which part they play
        two_columns,  // they may be White and Black, or two games
        no_moves,
        result,
        two_results,
    };

    Cause cause = Cause::unplayable;
    std::string written;  // the move, the remark, the bracket or the tag's value
    std::string meant;    // the move with its points in letters
    int line = 0;         // 0 if it is not known
    std::string rest;     // the moves and notes from the bad move on, as PGN

    bool is_a_slip() const { return cause < Cause::unclosed; }
    bool operator==(const RecordError&) const = default;
};
inline constexpr auto record_cause_names = names_of<RecordError::Cause>(
    "unplayable", "no-such-number", "missing", "short-row", "surplus", "remark", "two-games", "mark", "unclosed",
    "black-first", "too-long", "set-up", "other-rules", "too-deep", "too-large", "json", "column", "two-columns",
    "no-moves", "result", "two-results");

// Rules that differ from the game's in one point, and allow both the game and this move after it.
std::optional<Rules> rules_that_allow(const Game& so_far, std::string_view move);

// `so_far` ends where the record stops.
std::string describe(const RecordError& error, const Game& so_far);

}  // namespace millwright
