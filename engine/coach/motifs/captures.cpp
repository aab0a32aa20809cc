// Why this man: what is different from closing the mill and leaving him.
#include "coach/motifs/change.hpp"

namespace millwright::motifs {
namespace {

SideView if_spared(const Change& change, Side side) {
    return {after(change.before, change.move.without_capture()), side};
}
SideView enemy_if_spared(const Change& change) { return if_spared(change, change.next.to_move()); }
PointSet threats_defused(const Change& change) { return enemy_if_spared(change).threats() - change.enemy_is.threats(); }

// They are shut in on the board that the learner sees, and the step alone would not have freed them.
PointSet freed_by_the_capture(const Change& change, Side side) {
    return SideView(change.before, side).shut_in() & if_spared(change, side).shut_in() &
           neighbours(change.move.capture);
}

}  // namespace

Sighting takes_threat(const Change& change) {
    if (!change.move.captures()) return {};
    const PointSet defused = threats_defused(change);
    return at(defused, enemy_if_spared(change).lines_closing_at(defused));
}

Sighting takes_blocker(const Change& change) {
    if (!change.move.captures()) return {};
    return at(change.is.threats() & change.move.capture, change.is.lines_closing_at(change.move.capture));
}

Sighting takes_feeder(const Change& change) {
    if (!change.move.captures()) return {};
    const SideView enemy = enemy_if_spared(change);
    Lines spoilt;
    for (const PointSet line : lines_through(change.move.capture))
        if (const PointSet gap = line - enemy.men;
            gap.size() == 1 && (enemy.empty - threats_defused(change)).covers(gap))
            spoilt.push_back(line);
    return at(points_of(spoilt) & enemy.empty, spoilt);
}

Sighting frees_own_men(const Change& change) {
    if (!change.move.captures()) return {};
    return at(freed_by_the_capture(change, change.before.to_move()));
}

Sighting lets_fly(const Change& change) {
    return change.move.captures() && change.enemy_is.phase == Phase::flying ? at(change.enemy_is.men) : Sighting();
}

Sighting frees_enemy(const Change& change) {
    if (!change.move.captures() || change.enemy_is.phase == Phase::flying) return {};
    return at(freed_by_the_capture(change, change.next.to_move()));
}

}  // namespace millwright::motifs
