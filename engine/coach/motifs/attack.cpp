// Preparing to take a man.
#include "coach/ideas.hpp"
#include "coach/motifs/change.hpp"

namespace millwright::motifs {
namespace {

bool only_opens_mill(const Change& change) {
    return !change.closes() && !change.makes_fork() && men_in_mills(change.was.men).has(change.move.from) &&
           change.is.threats().has(change.move.from);
}

Sighting own_threat_at(const Change& change, PointSet points) { return at(points, change.is.lines_closing_at(points)); }

// Another line may close on the same point, but it was never a mill.
Sighting mill_opened(const Change& change) {
    return at(change.move.from, mills_closed(change.was.men, {Point::none, change.move.from}));
}

}  // namespace

Sighting builds_running_mill(const Change& change) {
    if (change.is.phase != Phase::sliding || change.was.running_points().any()) return {};
    return at(change.is.running_points(), change.is.running_lines());
}

Sighting fork(const Change& change) {
    return change.makes_fork() ? own_threat_at(change, change.is.threats()) : Sighting();
}

Sighting prepares_fork(const Change& change) {
    if ((change.was.threats() | change.is.threats() | change.enemy_is.threats()).any()) return {};
    const PointSet points = fork_points(passed(change.next));
    return points.any() && fork_points(change.before).empty() ? at(points) : Sighting();
}

Sighting zugzwang(const Change& change) {
    if (change.closes() || !must_concede_a_threat(change.next)) return {};
    return at(change.enemy_is.men - change.enemy_is.shut_in());
}

Sighting opens_mill_safely(const Change& change) {
    if (!only_opens_mill(change) || change.enemy_reaches(change.move.from) || change.enemy_is.threats().any())
        return {};
    return mill_opened(change);
}

Sighting opens_mill_unsafely(const Change& change) {
    if (!only_opens_mill(change) || !change.enemy_reaches(change.move.from)) return {};
    return mill_opened(change);
}

Sighting threat(const Change& change) {
    if (change.closes() || change.makes_fork() || opens_mill_safely(change) || opens_mill_unsafely(change)) return {};
    return own_threat_at(change, change.is.threats() - change.was.threats());
}

}  // namespace millwright::motifs
