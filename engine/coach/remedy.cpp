#include "coach/remedy.hpp"

#include "coach/contrast.hpp"
#include "judge/best_play.hpp"

namespace millwright {
namespace {

constexpr int foreseeable = 8;        // plies
constexpr int clearly_more_room = 2;  // free moves

Role role_of(const Trial& trial) { return trial.better_wins ? Role::winning : Role::better; }

reason::Observed following_up(const Trial& trial, const Observation& later) {
    return {role_of(trial) == Role::winning ? Role::winning_follow_up : Role::follow_up, later, trial.charge.better};
}

reason::Parries parrying(const Trial& trial, Parry parry, PointSet points = {}, Move answer = {}) {
    return {.parry = parry,
            .other = trial.other(),
            .move = trial.charge.better,
            .reply = trial.reply(),
            .answer = answer,
            .points = points,
            .role = role_of(trial)};
}

// The moment at which the two lines are compared: when the placing ends, or after the move and its answer.
int checkpoint_of(const Trial& trial) { return std::max(trial.charge.position().placements_left(), 2); }

std::optional<Reason> more_room(const Trial& trial, int ply) {
    const auto counts = [&](const Game& line) {
        return ply <= line.plies() &&
               (both_slide(line.positions()[ply]) || line.positions()[ply].placements_left() > 0);
    };
    if (!counts(trial.played) || !counts(trial.better)) return std::nullopt;
    const Room with = Room::of(trial.better.positions()[ply], trial.side()),
               without = Room::of(trial.played.positions()[ply], trial.side());
    const int gained = with.own - without.own, taken = without.other - with.other;
    if (gained + taken < clearly_more_room || std::max(gained, taken) < clearly_more_room) return std::nullopt;
    const bool is_own = gained >= clearly_more_room;
    const bool is_placed = ply == trial.charge.position().placements_left();
    auto parries = parrying(trial, !is_own     ? Parry::less_room
                                   : ply == 1  ? Parry::room_now
                                   : is_placed ? Parry::room_placed
                                               : Parry::room);
    parries.room = is_own ? Room{with.own, without.own} : Room{with.other, without.other};
    return parries;
}

int room_at(const Position& position, Point man) { return (adjacent(PointSet(man)) & position.empty()).size(); }

std::optional<Reason> roomier_point(const Trial& trial) {
    const Position& position = trial.charge.position();
    const Move move = trial.charge.move, better = trial.charge.better;
    if (!move.places() || move.captures() || better.captures()) return std::nullopt;
    auto parries = parrying(trial, Parry::roomier_point);
    parries.room = {room_at(position, better.to), room_at(position, move.to)};
    return parries.room.lead() >= clearly_more_room ? std::optional<Reason>(parries) : std::nullopt;
}

// The better move's threat decides where the opponent's next man stands, and he stands badly.
std::optional<Reason> forces_a_poor_block(const Trial& trial) {
    const auto room_of_the_block = [&](Move move) -> std::optional<int> {
        const Position next = after(trial.charge.position(), move);
        const PointSet threats = Camp(next, trial.side()).threats();
        if (!makes_a_threat(trial.charge.position(), move) || threats.several() || next.my_phase() != Phase::placing ||
            Camp(next, trial.other()).threats().any() || makes_a_threat(next, {Point::none, threats.first()}))
            return std::nullopt;
        return room_at(next, threats.first());
    };
    const auto room = room_of_the_block(trial.charge.better);
    if (!room || room > 1 || room_of_the_block(trial.charge.move).value_or(2) <= room) return std::nullopt;
    auto parries = parrying(trial, Parry::forces, Camp(trial.better.positions()[1], trial.side()).threats());
    parries.room.own = *room;
    return parries;
}

// The better move is made after all, one exchange too late.
bool is_only_put_off(const Trial& trial) {
    const Position& position = trial.charge.position();
    const Move move = trial.charge.move, better = trial.charge.better;
    return trial.played.plies() > 2 && trial.played.moves()[2] == better && move.places() && !move.captures() &&
           !trial.reply().captures() && shows(position, better, Motif::blocks_mill);
}

// What `defender` does in `line` about the mill that wins in the other one.
std::optional<reason::Parries> foiled(const Game& line, PointSet mill, Side defender, int ply, int last_ply) {
    if (mill.empty()) return std::nullopt;
    const auto by = [&](Parry parry, Move answer = {}) {
        return reason::Parries{
            .parry = parry, .other = opponent(defender), .move = line.moves()[0], .answer = answer, .points = mill};
    };
    const Position& moment = line.positions()[std::min(ply, line.plies())];
    const Camp enemy(moment, opponent(defender)), own(moment, defender);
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

std::optional<Reason> spoils_the_mill(const Trial& trial) {
    auto parry = foiled(trial.better, trial.enemy_mill(), trial.side(), checkpoint_of(trial), foreseeable / 2);
    if (parry) parry->role = role_of(trial);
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
    if (next.captures()) return Camp(unopposed, unopposed.to_move()).threats().has(next.to);
    return is_legal(unopposed, next) && shows(unopposed, next, motif);
}

// Something that the mover soon gets to do in the better line, and never in the other.
std::optional<Reason> follow_up(const Trial& trial, std::initializer_list<Motif> motifs, int last_ply) {
    const Game& line = trial.better;
    for (int ply = 2; ply < std::min(line.plies(), last_ply + 1); ply += 2)
        for (const Motif motif : motifs)
            if (const auto fact = fact_about(line.positions()[ply], line.moves()[ply], motif);
                fact && !ever_shows(trial.played, *fact) && (ply > 2 || stands_unopposed(line, motif)))
                return following_up(trial, {line.positions()[ply], line.moves()[ply], *fact});
    return std::nullopt;
}

// The mover gets play of their own.
std::optional<Reason> counterplay(const Trial& trial) {
    auto later = follow_up(trial,
                           {Motif::runs_mill, Motif::closes_mill, Motif::builds_running_mill, Motif::fork,
                            Motif::opens_mill_safely, Motif::locks_mill},
                           foreseeable);
    if (!later) return std::nullopt;
    const auto& [position, move, fact] = *observation_in(*later);
    if (fact.motif == Motif::locks_mill) return parrying(trial, Parry::locks, fact.lines.front());
    if (position == trial.better.positions()[2]) return later;
    // What comes later is the better move's doing only if its man takes part.
    if (!points_of(fact.lines).has(trial.charge.better.to) && move.from != trial.charge.better.to &&
        trial.charge.better.places())
        return std::nullopt;
    if (fact.motif == Motif::fork) return parrying(trial, Parry::counter_fork, move.to);
    if (move.captures()) return parrying(trial, Parry::counter_mill, fact.lines.front());
    return later;
}

// Where a man goes either way, the better move gets one back by force, and the error does not.
std::optional<Reason> gets_a_man_back(const Trial& trial) {
    const auto is_sure = [&](const Game& line) {
        const Position& next = line.positions()[1];
        return !any_move(next, [&](Move reply) { return Camp(after(next, reply), trial.side()).threats().empty(); });
    };
    return trial.either_way && is_sure(trial.better) && !is_sure(trial.played)
               ? std::optional<Reason>(parrying(trial, Parry::sure_mill))
               : std::nullopt;
}

// The better move stands on a line that the opponent's fork needs.
std::optional<Reason> spoils_the_fork(const Trial& trial) {
    const Move better = trial.charge.better;
    if (!trial.plan->is_fork() || trial.is_missed) return std::nullopt;
    const Camp forking(trial.played.positions()[trial.plan->ply], trial.other());
    for (const PointSet line : forking.lines_closing_at(forking.threats()))
        if (line.has(better.to) && line.has(trial.plan->point)) return parrying(trial, Parry::spoils_fork, line);
    return std::nullopt;
}

std::optional<Reason> keeps_a_way_out(const Trial& trial) {
    const Position& next = trial.better.positions()[1];
    const auto lock = fact_about(trial.played.positions()[1], trial.reply(), Motif::locks_mill);
    if (!lock || !is_legal(next, trial.reply())) return std::nullopt;
    const Camp own(after(next, trial.reply()), trial.side());
    const PointSet mill = lock->lines.front();
    if (!own.men.covers(mill) || own.shut_in().covers(mill)) return std::nullopt;
    return parrying(trial, Parry::way_out, mill);
}

// The same reply is tried, and met.
std::optional<Reason> same_reply_met(const Trial& trial, bool is_proven, const Judge& judge,
                                     const std::stop_token& stop) {
    if (!trial.payoff || !is_legal(trial.better.positions()[1], trial.reply())) return std::nullopt;
    const Game met = trial.better.up_to(1).with(trial.reply());
    if (met.outcome()) return std::nullopt;
    const Move answer = choose(met, PlayStyle::plain, judge, stop);
    if (trial.played.plies() > 2 && trial.played.moves()[2] == answer) return std::nullopt;
    if (!is_proven && can_force_a_capture(met.with(answer), trial.payoff->moves() - 1, stop)) return std::nullopt;
    return parrying(trial, Parry::answer, {}, answer);
}

// A fork is no great matter beside another, nor is stopping one that the punishment does not use.
bool is_slight(const Fact& fact, const Trial& trial) {
    if (fact.motif == Motif::prevents_fork)
        return !trial.plan || !trial.plan->is_fork() || !fact.points.has(trial.plan->point);
    return fact.motif == Motif::threat || fact.traits().force == Force::positional ||
           (fact.motif == Motif::fork && shows(trial.charge.position(), trial.charge.move, Motif::fork));
}

// The weightiest fact that holds of the better move and not of the error.
std::optional<Fact> edge_of(const Trial& trial) {
    const bool has_more_room = Room::of(trial.better.positions()[1], trial.side()).lead() > 0;
    // Where the capture comes anyway, all that the better move does is gained.
    auto edges = trial.can_wait() ? virtues_of(trial.charge.position(), trial.charge.better)
                                  : edges_over(trial.charge.position(), trial.charge.better, trial.charge.move);
    const auto locks = [](const Fact& fact) { return fact.motif == Motif::locks_mill; };
    if (trial.either_way && std::ranges::any_of(edges, locks)) return *std::ranges::find_if(edges, locks);
    std::erase_if(edges, [&](const Fact& fact) { return fact.motif == Motif::gains_room && !has_more_room; });
    const auto weighty = std::ranges::find_if_not(edges, [&](const Fact& fact) { return is_slight(fact, trial); });
    if (edges.empty()) return std::nullopt;
    return weighty == edges.end() ? edges.front() : *weighty;
}

Reason observed(const Trial& trial, const Fact& edge) {
    return reason::Observed{role_of(trial), {trial.charge.position(), trial.charge.better, edge}};
}

std::optional<Reason> takes_the_better_man(const Trial& trial) {
    const Point man = trial.charge.better.capture;
    if (!trial.is_twin() || !junction_points.has(man) || junction_points.has(trial.charge.move.capture))
        return std::nullopt;
    return parrying(trial, Parry::takes_junction_man, man);
}

std::optional<reason::Parries> meets_the_reply(const Trial& trial) {
    auto parry = plain_parry(trial.played, trial.charge.better, trial.enemy_mill());
    if (parry) parry->role = role_of(trial);
    return parry;
}

}  // namespace

Moves line_to_show(const Trial& trial, const Reasons& reasons, const Judge& judge, const std::stop_token& stop) {
    const Game next = trial.better.up_to(1);
    for (const Reason& reason : reasons) {
        const auto* parry = std::get_if<reason::Parries>(&reason);
        if (trial.is_missed || !parry || (parry->parry != Parry::answer && parry->parry != Parry::way_out) ||
            judge.throws_away(next, parry->reply))
            continue;
        return pursue(trial.charge.game, {trial.charge.better, parry->reply}, {trial.side()}, judge, stop).line;
    }
    return trial.better.moves();
}

std::optional<Reason> how_the_chance_goes(const Trial& trial) {
    if (!trial.plan || trial.plan->is_about_room() || trial.plan->is_far()) return std::nullopt;
    const auto parry = foiled(trial.played, trial.plan->mill, trial.other(), checkpoint_of(trial), foreseeable);
    const bool reopens = trial.plan->means == Means::free_mill || trial.plan->means == Means::lasting_mill;
    if (!parry || reopens == (parry->parry == Parry::enters_later)) return std::nullopt;
    return reason::Foiled{parry->parry, trial.charge.move, trial.other(), parry->points, parry->answer};
}

Reason chance_of(const Trial& trial) {
    const auto edge = edge_of(trial);
    if (edge && !is_slight(*edge, trial)) return observed(trial, *edge);
    const bool is_quiet = !edge || edge->motif == Motif::gains_room;
    if (const auto later = is_quiet ? prepared_in(trial.better) : std::nullopt) return following_up(trial, *later);
    if (const auto forced = forces_a_poor_block(trial)) return *forced;
    const PointSet mill = trial.plan ? trial.plan->mill : PointSet();
    if (mill.has(trial.charge.better.to) && !mill.has(trial.charge.better.from) && !mill.has(trial.charge.move.to) &&
        trial.better.plies() <= in_sight && trial.better.position().men(trial.side()).covers(mill) &&
        (!edge || edge->motif != Motif::threat))
        return parrying(trial, Parry::builds_line, mill);
    if (edge) return observed(trial, *edge);
    if (const auto man = takes_the_better_man(trial)) return *man;
    if (const auto parry = meets_the_reply(trial)) return *parry;
    if (const auto later = follow_up(
            trial,
            {Motif::builds_running_mill, Motif::opens_mill_safely, Motif::locks_mill, Motif::threat, Motif::shuts_in},
            2))
        return *later;
    if (const auto point = roomier_point(trial)) return *point;
    if (const auto room = more_room(trial, checkpoint_of(trial))) return *room;
    return reason::PlainBetter{trial.charge.better, trial.better_wins};
}

// The first of these that holds is the plainest: a fact of the move itself, a way in which it meets the punishment,
// a difference further down the two lines, and only then a small virtue.
Reason remedy_of(const Trial& trial, const Judge& judge, const std::stop_token& stop) {
    const Position& position = trial.charge.position();
    const Move move = trial.charge.move, better = trial.charge.better;
    const auto edge = edge_of(trial);
    const auto parry = trial.payoff ? meets_the_reply(trial) : std::nullopt;
    // A man who flies onto the key point opens his mill on the way, which is not why he goes.
    const bool is_by_the_way =
        edge && edge->motif == Motif::opens_mill_safely && parry && parry->parry == Parry::takes_point;
    if (trial.payoff && is_only_put_off(trial)) return parrying(trial, Parry::at_once, better.to);
    if (edge && !is_slight(*edge, trial) && !is_by_the_way) return observed(trial, *edge);
    if (trial.payoff) {
        if (const auto trade = gets_a_man_back(trial)) return *trade;
        if (parry && parry->parry != Parry::takes_next_point) return *parry;
        if (const auto spoilt = spoils_the_fork(trial)) return *spoilt;
        if (const auto way = trial.reply().exists() ? keeps_a_way_out(trial) : std::nullopt) return *way;
        const bool is_about_room =
            trial.plan->is_about_room() || trial.plan->means == Means::stranded || trial.plan->is_far();
        if (const auto point = is_about_room ? roomier_point(trial) : std::nullopt) return *point;
        if (const auto room = is_about_room && (!move.places() || move.captures()) ? more_room(trial, 1) : std::nullopt)
            return *room;
        if (const auto room = is_about_room ? more_room(trial, trial.plan->ply) : std::nullopt;
            room && trial.plan->ply <= checkpoint_of(trial) + foreseeable)
            return *room;
        if (parry) return *parry;
        if (const auto spoilt = spoils_the_mill(trial)) return *spoilt;
        if (const auto forced = forces_a_poor_block(trial)) return *forced;
        if (const auto later = counterplay(trial)) return *later;
        if (const auto point = roomier_point(trial)) return *point;
        if (const auto room = more_room(trial, checkpoint_of(trial))) return *room;
        if (const auto later = follow_up(trial, {Motif::blocks_mill, Motif::threat, Motif::shuts_in}, 2);
            later && (!edge || edge->motif != Motif::shuts_in))
            return *later;
    }
    if (edge) return observed(trial, *edge);
    if (const auto man = takes_the_better_man(trial)) return *man;
    if (trial.payoff && makes_a_threat(position, move) && !makes_a_threat(position, better) &&
        shows(trial.played.positions()[1], trial.reply(), Motif::blocks_mill))
        return parrying(trial, Parry::no_threat, trial.reply().to);
    const bool is_proven = judge.throws_away(trial.charge.game, move) && !trial.better_wins;
    if (const auto met = same_reply_met(trial, is_proven || trial.better_wins, judge, stop)) return *met;
    if (trial.better_wins && trial.is_lost) return reason::PlainBetter{better, true};
    return parrying(trial, is_proven ? Parry::holds : Parry::unexplained);
}

}  // namespace millwright
