// How a line wins, in the terms that a player would use. It is read off the line, by the rules alone.
#pragma once

#include "rules/game.hpp"
#include "text/names.hpp"

namespace millwright {

enum class Means {
    mill,           // it closes at once
    second_mill,    // the same, after a capture that is no part of the plan
    fork,           // on the next move but one
    chain,          // every move until then is a threat
    later_fork,     // after quiet moves
    second_threat,  // beside one that stands
    two_forks,      // of which one move stops only one
    free_mill,      // a closed mill is opened and closed again
    lasting_mill,   // the same, of a mill that has first to be made
    running_mill,
    walk,  // men are brought up to complete a line
    slow_walk,
    kept_busy,  // the loser's last men go on blocks
    stranded,   // or end up shut in
    junctions,  // the winner gets most of them while placing
    freer,      // the winner's men have more room, and the rest is long
    cramp,      // the loser is short of room when the placing ends
    squeeze,    // or soon comes to be
    slow_squeeze,
    giving_way,  // the loser has no harmless move left, and leaves a post
    blockade,
};
inline constexpr auto means_names =
    names_of<Means>("mill", "second-mill", "fork", "chain", "later-fork", "second-threat", "two-forks", "free-mill",
                    "lasting-mill", "running-mill", "walk", "slow-walk", "kept-busy", "stranded", "junctions", "freer",
                    "cramp", "squeeze", "slow-squeeze", "giving-way", "blockade");

inline constexpr int in_sight = 14;  // plies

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
    PointSet points;           // the threats of a chain or a fork; a cramped side's locked mill; the winner's new posts
    Point from = Point::none;  // of the man who closes the mill
    PointSet mill;             // the one that ends the line
    Room room;                 // at `ply`
    bool is_later = false;     // it does not fit the board as it stands

    bool is_far() const {
        return ply > in_sight && means != Means::cramp && means != Means::stranded && means != Means::freer;
    }
    bool is_fork() const {
        return means == Means::fork || means == Means::later_fork || means == Means::second_threat ||
               means == Means::two_forks;
    }
    bool is_about_room() const { return means >= Means::freer; }
};

// The line ends with a capture or a blockade. Its plies before `first` are not part of the plan.
// Lack of room is named only where `rival`, the line that is compared with it, has clearly more at the same moment.
Plan plan_of(const Game& line, int first, const Game& rival = {});

bool both_slide(const Position& position);

// Where the man who stands on `point` after `last` plies stood after `first`. None if he was placed in between.
Point origin_of(const Game& line, Point point, int first, int last);

// The move closes no mill, and adds a threat to close one.
bool makes_a_threat(const Position& position, Move move);

}  // namespace millwright
