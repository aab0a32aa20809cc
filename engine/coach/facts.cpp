#include "coach/facts.hpp"

namespace millwright {
namespace {

constexpr int notable_room = 2;  // free moves

// A move seen from both sides, before and after it.
struct Change {
    Position before, next;
    Move move;
    Camp was, is, enemy_was, enemy_is;

    Change(const Position& position, Move played)
        : before(position),
          next(after(position, played)),
          move(played),
          was(before, before.to_move()),
          is(next, before.to_move()),
          enemy_was(before, next.to_move()),
          enemy_is(next, next.to_move()) {}

    bool closes() const { return closes_mill(was.men, move); }
    bool makes_fork() const { return !closes() && is.threats().several() && (is.threats() - was.threats()).any(); }
};

void add_mill_facts(const Change& change, std::vector<Fact>& facts) {
    if (!change.closes()) return;
    const Move move = change.move;
    const bool runs = change.was.phase == Phase::sliding && men_in_mills(change.was.men).has(move.from);
    facts.push_back({runs ? Motif::runs_mill : Motif::closes_mill, move.capture, mills_closed(change.was.men, move)});
    if (!move.captures() || is_lost(change.next)) return;

    const Position spared = after(change.before, move.without_capture());
    const PointSet defused = Camp(spared, spared.to_move()).threats() - change.enemy_is.threats();
    if (defused.any())
        facts.push_back({Motif::takes_threat, defused, Camp(spared, spared.to_move()).lines_closing_at(defused)});
    else if (change.is.threats().has(move.capture))
        facts.push_back({Motif::takes_blocker, move.capture, change.is.lines_closing_at(move.capture)});
}

void add_threat_facts(const Change& change, std::vector<Fact>& facts) {
    const Move move = change.move;
    const Camp& is = change.is;
    if (change.enemy_was.threats().has(move.to))
        facts.push_back({Motif::blocks_mill, move.to, change.enemy_was.lines_closing_at(move.to)});
    if (is.running_points().any() && change.was.running_points().empty())
        facts.push_back({Motif::builds_running_mill, is.running_points(), is.running_lines()});
    if (change.closes()) return;

    const PointSet fresh = is.threats() - change.was.threats();
    const bool opens = men_in_mills(change.was.men).has(move.from) && fresh.has(move.from);
    const bool reachable = any_move_to(change.next, move.from, [](Move) { return true; });
    if (change.makes_fork())
        facts.push_back({Motif::fork, is.threats(), is.lines_closing_at(is.threats())});
    else if (opens && !reachable && change.enemy_is.threats().empty())
        facts.push_back({Motif::opens_mill_safely, move.from, is.lines_closing_at(move.from)});
    else if (fresh.any())
        facts.push_back({Motif::threat, fresh, is.lines_closing_at(fresh)});

    if (change.enemy_was.threats().any()) return;
    const PointSet forks = fork_points(passed(change.before));
    if (forks.any() && fork_points(change.next).empty()) facts.push_back({Motif::prevents_fork, forks});
}

void add_room_facts(const Change& change, std::vector<Fact>& facts) {
    const Move move = change.move;
    if (const PointSet shut = change.enemy_is.shut_in() - change.enemy_was.shut_in(); shut.any())
        facts.push_back({Motif::shuts_in, shut});
    if (change.is.phase == Phase::flying || change.enemy_is.phase == Phase::flying) return;
    if (junction_points.has(move.to)) facts.push_back({Motif::takes_junction, move.to});
    const int lead_before = change.was.free_moves() - change.enemy_was.free_moves();
    const int lead_after = change.is.free_moves() - change.enemy_is.free_moves();
    if (!move.places() && lead_after - lead_before >= notable_room) facts.push_back({Motif::gains_room});
}

}  // namespace

std::vector<Fact> facts_about(const Position& position, Move legal) {
    const Change change(position, legal);
    std::vector<Fact> facts;
    if (change.next.my_total() < 3)
        facts.push_back({Motif::two_men, legal.capture, mills_closed(position.mine(), legal)});
    else if (is_blocked(change.next))
        facts.push_back({Motif::blockade, change.next.mine()});
    add_mill_facts(change, facts);
    if (is_lost(change.next)) return facts;
    add_threat_facts(change, facts);
    add_room_facts(change, facts);
    return facts;
}

bool shows(const Position& position, Move legal, Motif motif) {
    return std::ranges::contains(facts_about(position, legal), motif, &Fact::motif);
}

PointSet fork_points(const Position& position) {
    PointSet points;
    any_move(position, [&](Move move) {
        if (Change(position, move).makes_fork()) points |= move.to;
        return false;
    });
    return points;
}

Position passed(const Position& position) {
    // A pass spends a placement, which keeps the hands in step; only the phase of the next move matters here.
    return Position::trusted(position.theirs(), position.mine(), std::max(0, position.placements_left() - 1),
                             opponent(position.to_move()));
}

}  // namespace millwright
