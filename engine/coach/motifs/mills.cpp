// Ending the game, closing a mill, and not closing one.
#include "coach/motifs/change.hpp"

namespace millwright::motifs {
namespace {

bool steps_between_mills(const Change& change) {
    return change.was.phase == Phase::sliding && men_in_mills(change.was.men).has(change.move.from);
}

Shape mill_closed(const Change& change) { return {change.move.capture, mills_closed(change.was.men, change.move)}; }

bool holds_back(const Change& change) {
    return change.before.rules().flies(change.enemy_was.men.size() - 1) && change.was.phase == Phase::sliding &&
           change.is.threats().covers(change.was.threats());
}

Sighting mill_passed_up(const Change& change) {
    if (change.closes() || !change.before.would_a_mill_take()) return {};
    return at(change.was.threats(), change.was.lines_closing_at(change.was.threats()));
}

}  // namespace

Sighting two_men(const Change& change) { return change.next.my_total() < 3 ? mill_closed(change) : Sighting(); }

Sighting blockade(const Change& change) {
    return change.next.my_total() >= 3 && is_blocked(change.next) ? at(change.next.mine()) : Sighting();
}

Sighting runs_mill(const Change& change) {
    return change.closes() && steps_between_mills(change) ? mill_closed(change) : Sighting();
}

Sighting closes_mill(const Change& change) {
    return change.closes() && !steps_between_mills(change) ? mill_closed(change) : Sighting();
}

Sighting delays_flying(const Change& change) { return holds_back(change) ? mill_passed_up(change) : Sighting(); }

Sighting misses_mill(const Change& change) { return holds_back(change) ? Sighting() : mill_passed_up(change); }

}  // namespace millwright::motifs
