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
    bool opens_mill() const { return !closes() && men_in_mills(was.men).has(move.from) && is.threats().has(move.from); }
    bool enemy_reaches(Point point) const {
        return any_move_to(next, point, [](Move) { return true; });
    }
};

using Facts = std::vector<Fact>;

// A fact that names no point does not hold.
void note(Facts& facts, Motif motif, PointSet points, Lines lines = {}) {
    if (points.any()) facts.push_back({motif, points, std::move(lines)});
}

// Why this man: what is different from closing the mill and leaving him.
void add_capture_facts(const Change& change, Facts& facts) {
    const Position spared = after(change.before, change.move.without_capture());
    const Camp enemy(spared, spared.to_move());
    const Point victim = change.move.capture;
    const PointSet defused = enemy.threats() - change.enemy_is.threats();
    note(facts, Motif::takes_threat, defused, enemy.lines_closing_at(defused));
    note(facts, Motif::takes_blocker, change.is.threats() & victim, change.is.lines_closing_at(victim));
    Lines spoilt;
    for (const PointSet line : lines_through(victim))
        if (const PointSet gap = line - enemy.men; gap.size() == 1 && (enemy.empty - defused).covers(gap))
            spoilt.push_back(line);
    note(facts, Motif::takes_feeder, points_of(spoilt) & enemy.empty, spoilt);
    note(facts, Motif::frees_own_men, Camp(spared, change.before.to_move()).shut_in() & neighbours(victim));
    if (change.enemy_is.phase == Phase::flying)
        note(facts, Motif::lets_fly, change.enemy_is.men);
    else
        note(facts, Motif::frees_enemy, enemy.shut_in() & neighbours(victim));
}

void add_mill_facts(const Change& change, Facts& facts) {
    const Move move = change.move;
    if (change.closes()) {
        const bool runs = change.was.phase == Phase::sliding && men_in_mills(change.was.men).has(move.from);
        facts.push_back(
            {runs ? Motif::runs_mill : Motif::closes_mill, move.capture, mills_closed(change.was.men, move)});
        return;
    }
    const PointSet passed_up = change.was.threats();
    const bool holds_back =
        change.enemy_was.men.size() == 4 && change.was.phase == Phase::sliding && change.is.threats().covers(passed_up);
    if (change.enemy_was.men.any())
        note(facts, holds_back ? Motif::delays_flying : Motif::misses_mill, passed_up,
             change.was.lines_closing_at(passed_up));
}

// No threat stands, yet every move of the opponent's creates one.
bool is_zugzwang(const Change& change) {
    return change.enemy_is.phase == Phase::sliding && change.is.threats().empty() &&
           !any_move(change.next, [&](Move reply) {
               return reply.captures() || Camp(after(change.next, reply), change.before.to_move()).threats().empty();
           });
}

void add_attacking_facts(const Change& change, Facts& facts) {
    const Move move = change.move;
    const Camp& is = change.is;
    if (is.phase == Phase::sliding && change.was.running_points().empty())
        note(facts, Motif::builds_running_mill, is.running_points(), is.running_lines());
    if (change.closes()) return;
    if (is_zugzwang(change)) note(facts, Motif::zugzwang, change.enemy_is.men - change.enemy_is.shut_in());

    const bool exposed = change.opens_mill() && change.enemy_reaches(move.from);
    const PointSet fresh = is.threats() - change.was.threats();
    if (change.makes_fork())
        note(facts, Motif::fork, is.threats(), is.lines_closing_at(is.threats()));
    else if (exposed)
        note(facts, Motif::opens_mill_unsafely, move.from, is.lines_closing_at(move.from));
    else if (change.opens_mill() && change.enemy_is.threats().empty())
        note(facts, Motif::opens_mill_safely, move.from, is.lines_closing_at(move.from));
    else
        note(facts, Motif::threat, fresh, is.lines_closing_at(fresh));
}

void add_defending_facts(const Change& change, Facts& facts) {
    const Move move = change.move;
    const Camp& enemy = change.enemy_is;
    const PointSet old_threats = change.enemy_was.threats();
    note(facts, Motif::blocks_mill, old_threats & move.to, change.enemy_was.lines_closing_at(move.to));
    note(facts, Motif::leaves_post, enemy.threats() & move.from, enemy.lines_closing_at(move.from));
    note(facts, Motif::ignores_threat, old_threats & enemy.threats(),
         enemy.lines_closing_at(old_threats & enemy.threats()));
    if (enemy.running_points().empty() && enemy.phase == Phase::sliding)
        note(facts, Motif::breaks_running_mill, change.enemy_was.running_points(), change.enemy_was.running_lines());
    if (enemy.threats().any()) return;

    const PointSet forks = fork_points(change.next);
    if (change.is.threats().empty()) note(facts, Motif::allows_fork, forks);
    if (forks.empty() && old_threats.empty() && !move.captures())
        note(facts, Motif::prevents_fork, fork_points(passed(change.before)));
}

void add_room_facts(const Change& change, Facts& facts) {
    const Move move = change.move;
    const PointSet shut = change.enemy_is.shut_in() - change.enemy_was.shut_in();
    Lines locked = change.enemy_is.mills();
    std::erase_if(locked,
                  [&](PointSet line) { return !change.enemy_is.shut_in().covers(line) || (line & shut).empty(); });
    note(facts, Motif::locks_mill, points_of(locked), locked);
    note(facts, Motif::shuts_in, shut - points_of(locked));
    if (change.is.phase == Phase::flying || change.enemy_is.phase == Phase::flying) return;

    note(facts, Motif::takes_junction, junction_points & move.to);
    if (!change.closes() && junction_points.has(move.from) && change.enemy_reaches(move.from))
        note(facts, Motif::gives_up_junction, move.from);
    const int gain = change.is.free_moves() - change.enemy_is.free_moves() -
                     (change.was.free_moves() - change.enemy_was.free_moves());
    if (!move.places() && !move.captures() && std::abs(gain) >= notable_room)
        facts.push_back({gain > 0 ? Motif::gains_room : Motif::loses_room});
}

}  // namespace

std::vector<Fact> facts_about(const Position& position, Move legal) {
    const Change change(position, legal);
    Facts facts;
    add_mill_facts(change, facts);
    if (change.next.my_total() < 3) {
        note(facts, Motif::two_men, legal.capture, mills_closed(position.mine(), legal));
    } else if (is_blocked(change.next)) {
        std::erase_if(facts, [&](const Fact&) { return !change.closes(); });
        note(facts, Motif::blockade, change.next.mine());
    } else {
        if (legal.captures()) add_capture_facts(change, facts);
        add_attacking_facts(change, facts);
        add_defending_facts(change, facts);
        add_room_facts(change, facts);
    }
    std::ranges::sort(facts, {}, &Fact::motif);
    return facts;
}

std::vector<Fact> virtues_of(const Position& position, Move legal) {
    Facts facts = facts_about(position, legal);
    std::erase_if(facts, [](const Fact& fact) { return is_drawback(fact.motif); });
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

std::string_view theme_of(Motif motif) {
    using enum Motif;
    switch (motif) {
    case fork:
    case prevents_fork:
    case allows_fork: return "fork";
    case runs_mill:
    case builds_running_mill:
    case breaks_running_mill: return "running-mill";
    case opens_mill_safely:
    case opens_mill_unsafely:
    case locks_mill: return "open-mill";
    case takes_threat:
    case takes_blocker:
    case takes_feeder:
    case frees_own_men:
    case frees_enemy: return "which-man";
    case blockade:
    case shuts_in:
    case gains_room:
    case loses_room: return "blockade";
    case takes_junction:
    case gives_up_junction: return "junction";
    case zugzwang: return "zugzwang";
    case delays_flying:
    case lets_fly: return "flying";
    case blocks_mill:
    case leaves_post:
    case ignores_threat: return "defence";
    default: return "mill";
    }
}

}  // namespace millwright
