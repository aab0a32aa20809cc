// How a line wins, in the terms that a player would use. It is read off the line, by the rules alone.
#pragma once

#include "rules/game.hpp"
#include "support/names.hpp"

namespace millwright {

enum class Means {
    mill,        // it closes at once
    fork,        // on the next move but one
    chain,       // every move until then is a threat
    later_fork,  // after quiet moves
    free_mill,   // a closed mill is opened and closed again
    running_mill,
    walk,     // men are brought up to complete a line
    cramp,    // the loser is short of room when the placing ends
    squeeze,  // or comes to be, and must give way
    blockade,
};
inline constexpr auto means_names = names_of<Means>("mill", "fork", "chain", "later-fork", "free-mill", "running-mill",
                                                    "walk", "cramp", "squeeze", "blockade");

struct Room {
    int own = 0, other = 0;  // free moves

    static Room of(const Position& position, Side side);
    int lead() const { return own - other; }
    bool operator==(const Room&) const = default;
};

struct Plan {
    Means means = Means::mill;
    Side side = Side::white;
    int ply = 0;                // the position of the line that shows it
    Point point = Point::none;  // of the fork, or where the mill closes
    PointSet points;            // the threats of a chain or a fork; where a walk begins; the men that are shut in
    PointSet mill;              // the one that ends the line
    Room room;                  // at `ply`

    bool is_about_room() const { return means == Means::cramp || means == Means::squeeze || means == Means::blockade; }
};

// The line ends with a capture or a blockade. Its plies before `first` are not part of the plan.
// Lack of room is named only where `rival`, the line that is compared with it, has clearly more at the same moment.
Plan plan_of(const Game& line, int first, const Game& rival = {});

// Where the man who stands on `point` after `last` plies stood after `first`. None if he was placed in between.
Point origin_of(const Game& line, Point point, int first, int last);

// The move closes no mill, and adds a threat to close one.
bool makes_a_threat(const Position& position, Move move);

}  // namespace millwright
