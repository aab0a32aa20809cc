#include "coach/remedy.hpp"

#include "coach/contrast.hpp"
#include "judge/best_play.hpp"

namespace millwright {
namespace {

constexpr int foreseeable = 8;        // plies
constexpr int clearly_more_room = 2;  // free moves

Role role_of(const Comparison& comparison) { return comparison.better_wins ? Role::winning : Role::better; }

reason::Observed following_up(const Comparison& comparison, const Observation& later) {
    return {role_of(comparison) == Role::winning ? Role::winning_follow_up : Role::follow_up, later,
            comparison.pair.better};
}

reason::Parries parrying(const Comparison& comparison, Parry parry, PointSet points = {}, Move answer = {}) {
    return {.parry = parry,
            .other = comparison.other(),
            .move = comparison.pair.better,
            .reply = comparison.reply(),
            .answer = answer,
            .points = points,
            .role = role_of(comparison)};
}

// The moment at which the two lines are compared: when the placing ends, or after the move and its answer.
int checkpoint_of(const Comparison& comparison) { return std::max(comparison.pair.position().placements_left(), 2); }

std::optional<Reason> more_room(const Comparison& comparison, int ply) {
    const auto counts = [&](const Game& line) {
        return ply <= line.plies() &&
               (both_slide(line.positions()[ply]) || line.positions()[ply].placements_left() > 0);
    };
    if (!counts(comparison.played) || !counts(comparison.better)) return std::nullopt;
    const Room with = Room::of(comparison.better.positions()[ply], comparison.side()),
               without = Room::of(comparison.played.positions()[ply], comparison.side());
    const int gained = with.own - without.own, taken = without.other - with.other;
    if (gained + taken < clearly_more_room || std::max(gained, taken) < clearly_more_room) return std::nullopt;
    const bool is_own = gained >= clearly_more_room;
    const bool is_placed = ply == comparison.pair.position().placements_left();
    auto parries = parrying(comparison, !is_own     ? Parry::less_room
                                        : ply == 1  ? Parry::room_now
                                        : is_placed ? Parry::room_placed
                                                    : Parry::room);
    parries.room = is_own ? Room{with.own, without.own} : Room{with.other, without.other};
    return parries;
}

int room_at(const Position& position, Point man) { return (adjacent(PointSet(man)) & position.empty()).size(); }

std::optional<Reason> roomier_point(const Comparison& comparison) {
    const Position& position = comparison.pair.position();
    const Move move = comparison.pair.move, better = comparison.pair.better;
    if (!move.places() || move.captures() || better.captures()) return std::nullopt;
    auto parries = parrying(comparison, Parry::roomier_point);
    parries.room = {room_at(position, better.to), room_at(position, move.to)};
    return parries.room.lead() >= clearly_more_room ? std::optional<Reason>(parries) : std::nullopt;
}

// The better move's threat decides where the opponent's next man stands, and he stands badly.
std::optional<Reason> forces_a_poor_block(const Comparison& comparison) {
    const auto room_of_the_block = [&](Move move) -> std::optional<int> {
        const Position next = after(comparison.pair.position(), move);
        const PointSet threats = SideView(next, comparison.side()).threats();
        if (!makes_a_threat(comparison.pair.position(), move) || threats.several() ||
            next.my_phase() != Phase::placing || SideView(next, comparison.other()).threats().any() ||
            makes_a_threat(next, {Point::none, threats.first()}))
            return std::nullopt;
        return room_at(next, threats.first());
    };
    const auto room = room_of_the_block(comparison.pair.better);
    if (!room || room > 1 || room_of_the_block(comparison.pair.move).value_or(2) <= room) return std::nullopt;
    auto parries =
        parrying(comparison, Parry::forces, SideView(comparison.better.positions()[1], comparison.side()).threats());
    parries.room.own = *room;
    return parries;
}

// The better move is made after all, one exchange too late.
bool is_only_put_off(const Comparison& comparison) {
    const Position& position = comparison.pair.position();
    const Move move = comparison.pair.move, better = comparison.pair.better;
    return comparison.played.plies() > 2 && comparison.played.moves()[2] == better && move.places() &&
           !move.captures() && !comparison.reply().captures() && shows(position, better, Motif::blocks_mill);
}

// What `defender` does in `line` about the mill that wins in the other one.
std::optional<reason::Parries> foiled(const Game& line, PointSet mill, Side defender, int ply, int last_ply) {
    if (mill.empty()) return std::nullopt;
    const auto by = [&](Parry parry, Move answer = {}) {
        return reason::Parries{
            .parry = parry, .other = opponent(defender), .move = line.moves()[0], .answer = answer, .points = mill};
    };
    const Position& moment = line.positions()[std::min(ply, line.plies())];
    const SideView enemy(moment, opponent(defender)), own(moment, defender);
    if (enemy.men.covers(mill) && both_slide(moment)) {
        const PointSet loose = mill - enemy.shut_in();
        if (loose.empty()) return by(Parry::locks);
        if (adjacent(own.men).covers(loose)) return by(Parry::watches);
    }
    // It must be a line that is open on the board that the learner sees.
    if ((line.positions()[1].men(defender) & mill).any()) return std::nullopt;
    for (int at = 1; at < std::min(line.plies(), last_ply); ++at) {
        const Position& position = line.positions()[at];
        if (position.to_move() == defender && (mill & line.positions()[1].empty()).has(line.moves()[at].to) &&
            (position.theirs() & mill).any() && (position.mine() & mill).empty())
            return by(Parry::enters_later, line.moves()[at]);
    }
    return std::nullopt;
}

std::optional<Reason> spoils_the_mill(const Comparison& comparison) {
    auto parry = foiled(comparison.better, comparison.enemy_mill(), comparison.side(), checkpoint_of(comparison),
                        foreseeable / 2);
    if (parry) parry->role = role_of(comparison);
    return parry;
}

bool ever_shows(const Game& line, const Fact& fact) {
    for (int ply = 0; ply < line.plies(); ply += 2)
        if (const auto same = fact_about(line.positions()[ply], line.moves()[ply], fact.motif);
            same && same->lines == fact.lines)
            return true;
    return false;
}

// The line's third move does not depend on what the opponent happens to play.
bool stands_unopposed(const Game& line, Motif motif) {
    const Position unopposed = passed(line.positions()[1]);
    const Move next = line.moves()[2];
    if (next.captures()) return SideView(unopposed, unopposed.to_move()).threats().has(next.to);
    return is_legal(unopposed, next) && shows(unopposed, next, motif);
}

// Something that the mover soon gets to do in the better line, and never in the other.
std::optional<Reason> follow_up(const Comparison& comparison, std::initializer_list<Motif> motifs, int last_ply) {
    const Game& line = comparison.better;
    for (int ply = 2; ply < std::min(line.plies(), last_ply + 1); ply += 2)
        for (const Motif motif : motifs)
            if (const auto fact = fact_about(line.positions()[ply], line.moves()[ply], motif);
                fact && !ever_shows(comparison.played, *fact) && (ply > 2 || stands_unopposed(line, motif)))
                return following_up(comparison, {line.positions()[ply], line.moves()[ply], *fact});
    return std::nullopt;
}

// The mover gets play of their own.
std::optional<Reason> counterplay(const Comparison& comparison) {
    auto later = follow_up(comparison,
                           {Motif::runs_mill, Motif::closes_mill, Motif::builds_running_mill, Motif::fork,
                            Motif::opens_mill_safely, Motif::locks_mill},
                           foreseeable);
    if (!later) return std::nullopt;
    const auto& [position, move, fact] = *observation_in(*later);
    if (fact.motif == Motif::locks_mill) return parrying(comparison, Parry::locks, fact.lines.front());
    if (position == comparison.better.positions()[2]) return later;
    // What comes later is the better move's doing only if its man takes part.
    if (!points_of(fact.lines).has(comparison.pair.better.to) && move.from != comparison.pair.better.to &&
        comparison.pair.better.places())
        return std::nullopt;
    if (fact.motif == Motif::fork) return parrying(comparison, Parry::counter_fork, move.to);
    if (move.captures()) return parrying(comparison, Parry::counter_mill, fact.lines.front());
    return later;
}

// Where a man goes either way, the better move gets one back by force, and the error does not.
std::optional<Reason> gets_a_man_back(const Comparison& comparison) {
    const auto is_sure = [&](const Game& line) {
        const Position& next = line.positions()[1];
        return !any_move(next,
                         [&](Move reply) { return SideView(after(next, reply), comparison.side()).threats().empty(); });
    };
    return comparison.either_way && is_sure(comparison.better) && !is_sure(comparison.played)
               ? std::optional<Reason>(parrying(comparison, Parry::sure_mill))
               : std::nullopt;
}

// The better move stands on a line that the opponent's fork needs.
std::optional<Reason> spoils_the_fork(const Comparison& comparison) {
    const Move better = comparison.pair.better;
    if (!comparison.plan->is_fork() || comparison.is_missed) return std::nullopt;
    const SideView forking(comparison.played.positions()[comparison.plan->ply], comparison.other());
    for (const PointSet line : forking.lines_closing_at(forking.threats()))
        if (line.has(better.to) && line.has(comparison.plan->point))
            return parrying(comparison, Parry::spoils_fork, line);
    return std::nullopt;
}

std::optional<Reason> keeps_a_way_out(const Comparison& comparison) {
    const Position& next = comparison.better.positions()[1];
    const auto lock = fact_about(comparison.played.positions()[1], comparison.reply(), Motif::locks_mill);
    if (!lock || !is_legal(next, comparison.reply())) return std::nullopt;
    const SideView own(after(next, comparison.reply()), comparison.side());
    const PointSet mill = lock->lines.front();
    if (!own.men.covers(mill) || own.shut_in().covers(mill)) return std::nullopt;
    return parrying(comparison, Parry::way_out, mill);
}

// The same reply is tried, and met.
std::optional<Reason> same_reply_met(const Comparison& comparison, bool is_proven, const Judge& judge,
                                     const std::stop_token& stop) {
    if (!comparison.payoff || !is_legal(comparison.better.positions()[1], comparison.reply())) return std::nullopt;
    const Game met = comparison.better.up_to(1).with(comparison.reply());
    if (met.outcome()) return std::nullopt;
    const Move answer = choose(met, PlayStyle::plain, judge, stop);
    if (comparison.played.plies() > 2 && comparison.played.moves()[2] == answer) return std::nullopt;
    if (!is_proven && can_force_a_capture(met.with(answer), comparison.payoff->moves() - 1, stop)) return std::nullopt;
    return parrying(comparison, Parry::answer, {}, answer);
}

// A fork is no great matter beside another, nor is stopping one that the punishment does not use.
bool is_slight(const Fact& fact, const Comparison& comparison) {
    if (fact.motif == Motif::prevents_fork)
        return !comparison.plan || !comparison.plan->is_fork() || !fact.points.has(comparison.plan->point);
    return fact.motif == Motif::threat || fact.traits().force == Force::positional ||
           (fact.motif == Motif::fork && shows(comparison.pair.position(), comparison.pair.move, Motif::fork));
}

// The weightiest fact that holds of the better move and not of the error.
std::optional<Fact> edge_of(const Comparison& comparison) {
    const bool has_more_room = Room::of(comparison.better.positions()[1], comparison.side()).lead() > 0;
    // Where the capture comes anyway, all that the better move does is gained.
    auto edges = comparison.can_wait()
                     ? virtues_of(comparison.pair.position(), comparison.pair.better)
                     : edges_over(comparison.pair.position(), comparison.pair.better, comparison.pair.move);
    const auto locks = [](const Fact& fact) { return fact.motif == Motif::locks_mill; };
    if (comparison.either_way && std::ranges::any_of(edges, locks)) return *std::ranges::find_if(edges, locks);
    std::erase_if(edges, [&](const Fact& fact) { return fact.motif == Motif::gains_room && !has_more_room; });
    const auto weighty = std::ranges::find_if_not(edges, [&](const Fact& fact) { return is_slight(fact, comparison); });
    if (edges.empty()) return std::nullopt;
    return weighty == edges.end() ? edges.front() : *weighty;
}

Reason observed(const Comparison& comparison, const Fact& edge) {
    return reason::Observed{role_of(comparison), {comparison.pair.position(), comparison.pair.better, edge}};
}

std::optional<Reason> takes_the_better_man(const Comparison& comparison) {
    const Point man = comparison.pair.better.capture;
    if (!comparison.is_twin() || !junction_points.has(man) || junction_points.has(comparison.pair.move.capture))
        return std::nullopt;
    return parrying(comparison, Parry::takes_junction_man, man);
}

std::optional<reason::Parries> meets_the_reply(const Comparison& comparison) {
    auto parry = plain_parry(comparison.played, comparison.pair.better, comparison.enemy_mill());
    if (parry) parry->role = role_of(comparison);
    return parry;
}

}  // namespace

Moves line_to_show(const Comparison& comparison, const Reasons& reasons, const Judge& judge,
                   const std::stop_token& stop) {
    const Game next = comparison.better.up_to(1);
    for (const Reason& reason : reasons) {
        const auto* parry = std::get_if<reason::Parries>(&reason);
        if (comparison.is_missed || !parry || (parry->parry != Parry::answer && parry->parry != Parry::way_out) ||
            judge.throws_away(next, parry->reply))
            continue;
        return pursue(comparison.pair.game, {comparison.pair.better, parry->reply}, {comparison.side()}, judge, stop)
            .line;
    }
    return comparison.better.moves();
}

std::optional<Reason> how_the_chance_goes(const Comparison& comparison) {
    if (!comparison.plan || comparison.plan->is_about_room() || comparison.plan->is_far()) return std::nullopt;
    const auto parry =
        foiled(comparison.played, comparison.plan->mill, comparison.other(), checkpoint_of(comparison), foreseeable);
    const bool reopens = comparison.plan->means == Means::free_mill || comparison.plan->means == Means::lasting_mill;
    if (!parry || reopens == (parry->parry == Parry::enters_later)) return std::nullopt;
    return reason::Foiled{parry->parry, comparison.pair.move, comparison.other(), parry->points, parry->answer};
}

Reason chance_of(const Comparison& comparison) {
    const auto edge = edge_of(comparison);
    if (edge && !is_slight(*edge, comparison)) return observed(comparison, *edge);
    const bool is_quiet = !edge || edge->motif == Motif::gains_room;
    if (const auto later = is_quiet ? prepared_in(comparison.better) : std::nullopt)
        return following_up(comparison, *later);
    if (const auto forced = forces_a_poor_block(comparison)) return *forced;
    const PointSet mill = comparison.plan ? comparison.plan->mill : PointSet();
    if (mill.has(comparison.pair.better.to) && !mill.has(comparison.pair.better.from) &&
        !mill.has(comparison.pair.move.to) && comparison.better.plies() <= in_sight &&
        comparison.better.position().men(comparison.side()).covers(mill) && (!edge || edge->motif != Motif::threat))
        return parrying(comparison, Parry::builds_line, mill);
    if (edge) return observed(comparison, *edge);
    if (const auto man = takes_the_better_man(comparison)) return *man;
    if (const auto parry = meets_the_reply(comparison)) return *parry;
    if (const auto later = follow_up(
            comparison,
            {Motif::builds_running_mill, Motif::opens_mill_safely, Motif::locks_mill, Motif::threat, Motif::shuts_in},
            2))
        return *later;
    if (const auto point = roomier_point(comparison)) return *point;
    if (const auto room = more_room(comparison, checkpoint_of(comparison))) return *room;
    return reason::PlainBetter{comparison.pair.better, comparison.better_wins};
}

// The first of these that holds is the plainest: a fact of the move itself, a way in which it meets the punishment,
// a difference further down the two lines, and only then a small virtue.
Reason remedy_of(const Comparison& comparison, const Judge& judge, const std::stop_token& stop) {
    const Position& position = comparison.pair.position();
    const Move move = comparison.pair.move, better = comparison.pair.better;
    const auto edge = edge_of(comparison);
    const auto parry = comparison.payoff ? meets_the_reply(comparison) : std::nullopt;
    // A man who flies onto the key point opens his mill on the way, which is not why he goes.
    const bool is_by_the_way =
        edge && edge->motif == Motif::opens_mill_safely && parry && parry->parry == Parry::takes_point;
    if (comparison.payoff && is_only_put_off(comparison)) return parrying(comparison, Parry::at_once, better.to);
    if (edge && !is_slight(*edge, comparison) && !is_by_the_way) return observed(comparison, *edge);
    if (comparison.payoff) {
        if (const auto trade = gets_a_man_back(comparison)) return *trade;
        if (parry && parry->parry != Parry::takes_next_point) return *parry;
        if (const auto spoilt = spoils_the_fork(comparison)) return *spoilt;
        if (const auto way = comparison.reply().exists() ? keeps_a_way_out(comparison) : std::nullopt) return *way;
        const bool is_about_room =
            comparison.plan->is_about_room() || comparison.plan->means == Means::stranded || comparison.plan->is_far();
        if (const auto point = is_about_room ? roomier_point(comparison) : std::nullopt) return *point;
        if (const auto room =
                is_about_room && (!move.places() || move.captures()) ? more_room(comparison, 1) : std::nullopt)
            return *room;
        if (const auto room = is_about_room ? more_room(comparison, comparison.plan->ply) : std::nullopt;
            room && comparison.plan->ply <= checkpoint_of(comparison) + foreseeable)
            return *room;
        if (parry) return *parry;
        if (const auto spoilt = spoils_the_mill(comparison)) return *spoilt;
        if (const auto forced = forces_a_poor_block(comparison)) return *forced;
        if (const auto later = counterplay(comparison)) return *later;
        if (const auto point = roomier_point(comparison)) return *point;
        if (const auto room = more_room(comparison, checkpoint_of(comparison))) return *room;
        if (const auto later = follow_up(comparison, {Motif::blocks_mill, Motif::threat, Motif::shuts_in}, 2);
            later && (!edge || edge->motif != Motif::shuts_in))
            return *later;
    }
    if (edge) return observed(comparison, *edge);
    if (const auto man = takes_the_better_man(comparison)) return *man;
    if (comparison.payoff && makes_a_threat(position, move) && !makes_a_threat(position, better) &&
        shows(comparison.played.positions()[1], comparison.reply(), Motif::blocks_mill))
        return parrying(comparison, Parry::no_threat, comparison.reply().to);
    const bool is_proven = judge.throws_away(comparison.pair.game, move) && !comparison.better_wins;
    if (const auto met = same_reply_met(comparison, is_proven || comparison.better_wins, judge, stop)) return *met;
    if (comparison.better_wins && comparison.is_lost) return reason::PlainBetter{better, true};
    return parrying(comparison, is_proven ? Parry::holds : Parry::unexplained);
}

}  // namespace millwright
