#include "coach/plan.hpp"

#include "coach/facts.hpp"

namespace millwright {
namespace {

constexpr int telling_lead = 3, telling_difference = 2;  // in free moves
constexpr int cramped = 5, squeezed = 3;                 // free moves at most
constexpr int soon = 8;                                  // plies

int first_slide(const Game& line, int first) { return std::max(first, line.start().placements_left()); }

std::optional<Plan> lack_of_room(const Game& line, int first, const Game& rival, Plan plan) {
    const auto tells = [&](int ply, int most) {
        const Position& position = line.positions()[ply];
        const Room room = Room::of(position, plan.side);
        const bool is_compared = ply <= rival.plies();
        const int gained = room.lead() - (is_compared ? Room::of(rival.positions()[ply], plan.side).lead() : 0);
        const int least_lead = is_compared && gained > telling_difference ? telling_lead - 1 : telling_lead;
        if (!both_slide(position) || room.other > most || room.lead() < least_lead || gained < telling_difference)
            return false;
        plan.ply = ply;
        plan.room = room;
        return true;
    };
    const int placed = line.start().placements_left();
    plan.means = Means::cramp;
    if (placed >= first && placed > 0 && placed < line.plies() && tells(placed, cramped)) {
        const Lines locked = SideView(line.positions()[placed], opponent(plan.side)).locked_mills();
        plan.points = locked.empty() ? PointSet() : locked.front();
        return plan;
    }
    const int start = first_slide(line, first);
    for (int ply = start; ply < line.plies(); ++ply) {
        // Once men are traded, the story is another.
        if (ply > start && line.moves()[ply - 1].captures()) break;
        if (line.positions()[ply].to_move() == plan.side || !tells(ply, squeezed)) continue;
        plan.means = ply - start <= in_sight ? Means::squeeze : Means::slow_squeeze;
        plan.points = line.positions()[ply].men(plan.side) - line.positions()[start].men(plan.side);
        return plan;
    }
    return std::nullopt;
}

std::optional<Plan> better_points(const Game& line, const Game& rival, Plan plan) {
    const int placed = line.start().placements_left();
    if (placed >= line.plies()) return std::nullopt;
    const auto lead_in = [&](const Position& position) {
        return (position.men(plan.side) & junction_points).size() -
               (position.men(opponent(plan.side)) & junction_points).size();
    };
    plan.means = Means::junctions;
    plan.ply = placed;
    plan.points = (line.positions()[placed].men(plan.side) & junction_points) - line.start().men(plan.side);
    const int lead = lead_in(line.positions()[placed]);
    const bool is_shared = placed <= rival.plies() && lead_in(rival.positions()[placed]) >= lead;
    return plan.points.any() && lead >= telling_difference && !is_shared ? std::optional(plan) : std::nullopt;
}

// Nearly every man that the loser has left to place must block, and the mill follows soon.
std::optional<Plan> kept_busy(const Game& line, int first, Plan plan) {
    const int placed = line.start().placements_left();
    bool ends_on_a_block = false;
    int others = 0;
    for (int ply = first; ply < std::min(placed, line.plies()); ++ply) {
        const Position& position = line.positions()[ply];
        if (line.moves()[ply].captures()) return std::nullopt;
        if (position.to_move() == plan.side) continue;
        ends_on_a_block = shows(position, line.moves()[ply], Motif::blocks_mill);
        if (ends_on_a_block)
            plan.points |= line.moves()[ply].to;
        else
            ++others;
    }
    plan.means = Means::kept_busy;
    plan.ply = std::min(placed, line.plies());
    return plan.points.several() && ends_on_a_block && 2 * others <= plan.points.size() ? std::optional(plan)
                                                                                        : std::nullopt;
}

std::optional<Plan> stranded(const Game& line, const Game& rival, Plan plan) {
    plan.means = Means::stranded;
    plan.ply = line.start().placements_left();
    if (plan.ply == 0 || plan.ply >= line.plies()) return std::nullopt;
    const auto stuck_in = [&](const Game& game) {
        return SideView(game.positions()[plan.ply], opponent(plan.side)).shut_in();
    };
    plan.points = stuck_in(line);
    if (line.plies() > in_sight + 2) plan.mill = {};
    const bool is_shared = plan.ply <= rival.plies() && stuck_in(rival).size() >= plan.points.size();
    return plan.points.size() >= telling_lead && !is_shared ? std::optional(plan) : std::nullopt;
}

// A mill that stands when the sliding begins, and soon closes again.
std::optional<Plan> working_mill(const Game& line, int first, Plan plan) {
    const int start = first_slide(line, first);
    for (int ply = start; ply < std::min(line.plies(), start + soon); ++ply) {
        const Move move = line.moves()[ply];
        if (!move.captures() || line.positions()[ply].to_move() != plan.side) continue;
        plan.mill = mills_closed(line.positions()[ply + 1].men(plan.side), {Point::none, move.to}).front();
        if (!line.positions()[start].men(plan.side).covers(plan.mill)) continue;
        plan.means = line.start().men(plan.side).covers(plan.mill) ? Means::free_mill : Means::lasting_mill;
        plan.ply = ply + 1;
        plan.point = move.to;
        plan.from = move.from;
        return plan;
    }
    return std::nullopt;
}

// The last position in which the mill stood closed, before it closes again at the end.
std::optional<int> last_stood(const Game& line, const Plan& plan) {
    for (int ply = line.plies() - 1; ply >= 0; --ply)
        if (line.positions()[ply].men(plan.side).covers(plan.mill)) return ply;
    return std::nullopt;
}

std::optional<Plan> forcing_play(const Game& line, int first, Plan plan) {
    int threats = 0;
    for (int ply = line.plies() - 3; ply >= first; ply -= 2, ++threats) {
        if (!makes_a_threat(line.positions()[ply], line.moves()[ply])) return std::nullopt;
        plan.points |= SideView(line.positions()[ply + 1], plan.side).threats();
        plan.ply = ply + 1;
    }
    if (threats == 1 && !plan.points.several()) return std::nullopt;
    const Means at_once = first > 1 ? Means::second_mill : Means::mill;
    plan.means = threats == 0 ? at_once : threats == 1 ? Means::fork : Means::chain;
    if (threats == 1) plan.point = line.moves()[line.plies() - 3].to;
    return plan;
}

Plan finish_of(const Game& line, Plan plan) {
    const int last = line.plies() - 1;
    if (shows(line.positions()[last], line.moves()[last], Motif::runs_mill)) {
        plan.means = Means::running_mill;
    } else if (const auto fork = fact_about(line.positions()[last - 2], line.moves()[last - 2], Motif::fork)) {
        plan.means = Means::later_fork;
        plan.ply = last - 1;
        plan.point = line.moves()[last - 2].to;
        plan.points = fork->points;
    } else if (last_stood(line, plan)) {
        plan.means = line.start().men(plan.side).covers(plan.mill) ? Means::free_mill : Means::lasting_mill;
    } else if (line.moves()[last - 1].from == plan.point) {
        plan.means = Means::giving_way;
    } else {
        plan.means = Means::walk;
    }
    return plan;
}

// The fork's points, if there were several a move earlier and no quiet move would have covered them all.
PointSet twin_forks(const Position& defending) {
    // Beside a threat that stands, any second one would count.
    if (SideView(defending, opponent(defending.to_move())).threats().any()) return {};
    const PointSet points = fork_points(passed(defending));
    const bool can_be_covered = any_move(defending, [&](Move move) {
        return !move.captures() && !makes_a_threat(defending, move) && fork_points(after(defending, move)).empty();
    });
    return points.several() && !can_be_covered ? points : PointSet();
}

// On no line with it, if there is such a one.
Point another_than(Point point, PointSet points) {
    PointSet apart = points;
    for (const PointSet line : lines_through(point)) apart -= line;
    return (apart.any() ? apart : points - point).first();
}

// The fork that takes the winner's first man, if that comes soon and is not in the rival line too.
std::optional<Plan> first_blow(const Game& line, int first, const Game& rival, Plan plan) {
    int taken = first;
    while (taken < line.plies() && (!line.moves()[taken].captures() || line.positions()[taken].to_move() != plan.side))
        ++taken;
    if (taken >= line.plies() || taken < first + 2 || taken > first + soon + 2) return std::nullopt;
    const Move forking = line.moves()[taken - 2], closing = line.moves()[taken];
    const auto fork = fact_about(line.positions()[taken - 2], forking, Motif::fork);
    if (!fork || !fork->points.has(closing.to)) return std::nullopt;
    const PointSet twins = taken >= 4 && forking.places() ? twin_forks(line.positions()[taken - 3]) : PointSet();
    for (int ply = 0; ply < std::min(rival.plies(), in_sight) && !twins.has(forking.to); ++ply)
        if (rival.moves()[ply] == forking && rival.positions()[ply].to_move() == plan.side &&
            shows(rival.positions()[ply], forking, Motif::fork))
            return std::nullopt;
    plan.means = twins.has(forking.to) ? Means::two_forks : taken <= first + 3 ? Means::fork : Means::later_fork;
    plan.ply = taken - 1;
    plan.point = forking.to;
    plan.points =
        plan.means == Means::two_forks ? PointSet(forking.to) | another_than(forking.to, twins) : fork->points;
    plan.mill = mills_closed(line.positions()[taken + 1].men(plan.side), {Point::none, closing.to}).front();
    return plan;
}

// The winner has more room after the first two moves, and still when the placing ends.
std::optional<Plan> keeps_freer_men(const Game& line, Plan plan) {
    plan.means = Means::freer;
    plan.ply = line.start().placements_left();
    if (plan.ply < soon || plan.ply >= line.plies() || !both_slide(line.positions()[plan.ply])) return std::nullopt;
    plan.room = Room::of(line.positions()[plan.ply], plan.side);
    return plan.room.lead() > 0 && Room::of(line.positions()[2], plan.side).lead() >= telling_difference
               ? std::optional(plan)
               : std::nullopt;
}

// For a line that ends with a capture, which no run of threats leads up to.
Plan manoeuvre_of(const Game& line, int first, const Game& rival, const Plan& plan) {
    Plan finish = finish_of(line, plan);
    const int slides = line.plies() - first_slide(line, first);
    const auto room = slides > 0 ? lack_of_room(line, first, rival, plan) : std::nullopt;
    const bool is_cramped = room && room->means == Means::cramp;
    if (is_cramped && room->room.other <= squeezed && slides > soon / 2) return *room;
    // A mill that comes soon is the story, however little room there is.
    const bool comes_soon = slides <= soon;
    const bool needs_its_reason = finish.means == Means::walk || finish.means == Means::giving_way;
    if (const auto busy = comes_soon && !finish.is_fork() ? kept_busy(line, first, plan) : std::nullopt) return *busy;
    // A mill on a part of the board that is still empty means nothing to a learner.
    if (const auto freer = line.plies() > in_sight + 2 && !is_cramped ? keeps_freer_men(line, plan) : std::nullopt)
        return *freer;
    if (comes_soon && !needs_its_reason) return finish;
    if (const auto mill = working_mill(line, first, plan)) return *mill;
    if (is_cramped) return *room;
    if (const auto stuck = slides <= in_sight ? stranded(line, rival, plan) : std::nullopt) return *stuck;
    if (comes_soon || (finish.means == Means::giving_way && slides <= in_sight)) return finish;
    if (const auto points = line.plies() > in_sight ? better_points(line, rival, plan) : std::nullopt) return *points;
    if (room) return *room;
    if (finish.means == Means::walk && slides > in_sight) finish.means = Means::slow_walk;
    return finish;
}

Plan means_of(const Game& line, int first, const Game& rival) {
    const Move last = line.last_move();
    Plan plan{.side = opponent(line.position().to_move()), .ply = line.plies(), .point = last.to, .from = last.from};
    const auto blow = first_blow(line, first, rival, plan);
    if (blow && (blow->means == Means::two_forks || blow->ply + 2 < line.plies())) return *blow;
    if (!last.captures()) {
        const auto cramp = lack_of_room(line, first, rival, plan);
        if (cramp && cramp->means == Means::cramp) return *cramp;
        plan.means = Means::blockade;
        plan.room = Room::of(line.position(), plan.side);
        return plan;
    }
    plan.mill = mills_closed(line.position().theirs(), {Point::none, last.to}).front();
    if (const auto forcing = forcing_play(line, first, plan)) return *forcing;
    return manoeuvre_of(line, first, rival, plan);
}

}  // namespace

Room Room::of(const Position& position, Side side) {
    return {SideView(position, side).free_moves(), SideView(position, opponent(side)).free_moves()};
}

bool both_slide(const Position& position) {
    return position.my_phase() == Phase::sliding && position.their_phase() == Phase::sliding;
}

bool makes_a_threat(const Position& position, Move move) {
    const Side side = position.to_move();
    return !move.captures() &&
           (SideView(after(position, move), side).threats() - SideView(position, side).threats()).any();
}

Point origin_of(const Game& line, Point point, int first, int last) {
    for (int ply = last - 1; ply >= first && point != Point::none; --ply)
        if (line.moves()[ply].to == point) point = line.moves()[ply].from;
    return point;
}

Plan plan_of(const Game& line, int first, const Game& rival) {
    Plan plan = means_of(line, first, rival);
    if (plan.means == Means::fork || plan.means == Means::later_fork)
        if ((SideView(line.positions()[plan.ply - 1], plan.side).threats() & plan.points).any())
            plan.means = Means::second_threat;
    const PointSet needed = plan.is_fork()               ? plan.points | plan.point
                            : plan.means == Means::chain ? plan.points
                                                         : PointSet();
    const bool says_so_itself = plan.means == Means::slow_walk || plan.means == Means::slow_squeeze;
    plan.is_later =
        (plan.is_far() && !says_so_itself) || (plan.ply > first + 2 && !line.positions()[1].empty().covers(needed));
    return plan;
}

}  // namespace millwright
