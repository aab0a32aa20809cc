// What the heading of a column, or a key in JSON, says of the values under it.
#pragma once

#include <span>

#include "rules/position.hpp"

namespace millwright {

struct Heading {
    // In the order in which they say something about a ply.
    enum class Kind {
        number,
        side,
        undone,
        from,
        player,
        move,
        to,
        capture,
        time,
        other_move,
        note,
        unknown,
        moves,
        tag,
        game,
        first_mover,
        last_position
    };

    Kind kind = Kind::unknown;
    std::string text;      // as written; empty where there is none
    std::string_view tag;  // PGN's name for it
    std::optional<Side> side;
    bool is_counted = false;  // "Move 12", or only "12"

    static Heading of(std::string_view text);
    bool is(std::same_as<Kind> auto... kinds) const { return ((kind == kinds) || ...); }
    // "Ada" for "White (Ada)".
    std::string name() const;
    // Empty if the value is none that the tag could have, as for a "Start" at 19:30.
    std::string_view tag_for(std::string_view value) const;
};
using Heads = Heading::Kind;

// One for each word, or none if the line has more than words.
std::vector<Heading> headings_in(std::string_view line);
// As "Moves:" or "Game 2" does.
bool says_nothing(std::string_view line);
// Whether moves under them would be misread if they were taken as they come.
bool change_the_order(std::span<const Heading> headings);

}  // namespace millwright
