// Meeting the opponent's threats, or failing to.
#include "coach/motifs/change.hpp"

namespace millwright::motifs {

Sighting blocks_mill(const Change& change) {
    return at(change.enemy_was.threats() & change.move.to, change.enemy_was.lines_closing_at(change.move.to));
}

Sighting leaves_post(const Change& change) {
    return at(change.enemy_is.threats() & change.move.from, change.enemy_is.lines_closing_at(change.move.from));
}

Sighting ignores_threat(const Change& change) {
    const PointSet standing = change.enemy_was.threats() & change.enemy_is.threats();
    return at(standing, change.enemy_is.lines_closing_at(standing));
}

Sighting breaks_running_mill(const Change& change) {
    if (change.enemy_is.running_points().any() || change.enemy_is.phase != Phase::sliding) return {};
    return at(change.enemy_was.running_points(), change.enemy_was.running_lines());
}

Sighting allows_fork(const Change& change) {
    if (change.enemy_is.threats().any() || change.is.threats().any()) return {};
    return at(fork_points(change.next));
}

Sighting prevents_fork(const Change& change) {
    if (change.enemy_is.threats().any() || change.enemy_was.threats().any() || change.move.captures()) return {};
    const PointSet looming = fork_points(passed(change.before));
    return looming.any() && fork_points(change.next).empty() ? at(looming) : Sighting();
}

}  // namespace millwright::motifs
