// What every form of record is turned into: a row of entries, which say what was written and where.
#pragma once

#include <deque>

#include "notation/reader/lexer.hpp"
#include "notation/record_error.hpp"

namespace millwright {

// What the record says of a move's place in the game. All of it is checked.
struct Claims {
    std::optional<int> number;
    std::optional<int> half;  // 0 or 1: the first or second move of its number
    std::optional<Side> side;
    std::string player;  // whoever it is, they keep one colour
};

// Whether a remark may hold moves of the game.
enum class Doubt {
    none,
    if_play_goes_on,  // it names a move: harmless at the end
    if_playable,      // it reads like the game's next moves
    surely,           // it has a move with a number that is still to come, or may be a game of its own
    about_last_move,  // the move before it may be its first word
};

struct Entry {
    enum class Kind {
        new_game,
        tag,
        move,
        sign,
        comment,
        aside,        // what stood in round brackets
        remark,       // words outside any brackets
        mark,         // a symbol among the moves that may mean something
        leftover,     // what has no place in a game
        result,       // it ends the game
        said_result,  // in words or brackets: it counts unless play goes on
        fault,
    };

    Kind kind;
    std::string text;
    std::string name;  // of a tag; a move as written, if its points were numbered; a remark's first move;
                       // a result as written; a leftover's heading
    int line = 0;
    Gap gap = Gap::none;
    Claims claims;
    Doubt doubt = Doubt::none;
    bool is_in_prose = false;  // a move that follows words on its line
    RecordError::Cause cause = RecordError::Cause::unclosed;

    bool is(Kind other) const { return kind == other; }
};
using Entries = std::deque<Entry>;

// For a stretch of text that cannot be read. It counts as one game, and leaves its neighbours alone.
inline void add_refusal(RecordError::Cause cause, std::string written, int line, Entries& entries) {
    entries.push_back({Entry::Kind::new_game});
    entries.push_back({.kind = Entry::Kind::fault, .text = std::move(written), .line = line, .cause = cause});
    entries.push_back({Entry::Kind::result, "*", {}, line});
}

// One form of record.
class EntrySource {
public:
    virtual ~EntrySource() = default;
    // Reads a little further, which may add entries. False at the end of the text.
    virtual bool read(Entries& entries) = 0;
};

}  // namespace millwright
