// Who can move, and how freely.
#include "coach/motifs/change.hpp"

namespace millwright::motifs {
namespace {

constexpr int notable_room = 2;  // free moves

PointSet newly_shut_in(const Change& change) { return change.enemy_is.shut_in() - change.enemy_was.shut_in(); }

Lines newly_locked(const Change& change) {
    Lines locked;
    if (newly_shut_in(change).empty()) return locked;
    for (const PointSet line : change.enemy_is.mills())
        if (change.enemy_is.shut_in().covers(line) && (line & newly_shut_in(change)).any()) locked.push_back(line);
    return locked;
}

bool room_matters(const Change& change) {
    return change.is.phase != Phase::flying && change.enemy_is.phase != Phase::flying;
}

int room_gained(const Change& change) {
    if (!room_matters(change) || change.move.places() || change.move.captures()) return 0;
    const int own = change.is.free_moves() - change.was.free_moves();
    const int lead = own - (change.enemy_is.free_moves() - change.enemy_was.free_moves());
    // A side that has fewer free moves than before has not gained room, whatever the other has lost.
    return own * lead < 0 ? 0 : lead;
}

}  // namespace

Sighting locks_mill(const Change& change) {
    const Lines locked = newly_locked(change);
    return at(points_of(locked), locked);
}

Sighting frees_mill(const Change& change) {
    Lines freed = change.enemy_is.mills();
    std::erase_if(freed, [&](PointSet line) {
        return !change.enemy_was.shut_in().covers(line) || change.enemy_is.shut_in().covers(line);
    });
    return room_matters(change) ? at(points_of(freed), freed) : Sighting();
}

Sighting shuts_in(const Change& change) { return at(newly_shut_in(change) - points_of(newly_locked(change))); }

Sighting takes_junction(const Change& change) {
    return room_matters(change) ? at(junction_points & change.move.to) : Sighting();
}

Sighting gives_up_junction(const Change& change) {
    const Point left = change.move.from;
    if (!room_matters(change) || change.closes() || !junction_points.has(left)) return {};
    return change.enemy_reaches(left) ? at(left) : Sighting();
}

Sighting gains_room(const Change& change) { return room_gained(change) >= notable_room ? Shape() : Sighting(); }

Sighting loses_room(const Change& change) { return room_gained(change) <= -notable_room ? Shape() : Sighting(); }

}  // namespace millwright::motifs
