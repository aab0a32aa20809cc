#include "coach/plan.hpp"

#include "coach/facts.hpp"

namespace millwright {
namespace {

constexpr int telling_lead = 3, telling_difference = 2;  // in free moves
constexpr int cramped = 5, squeezed = 3;                 // free moves at most
constexpr int soon = 8;                                  // plies

bool both_slide(const Position& position) {
    return position.my_phase() == Phase::sliding && position.their_phase() == Phase::sliding;
}

int first_slide(const Game& line, int first) { return std::max(first, line.start().placements_left()); }

std::optional<Plan> lack_of_room(const Game& line, int first, const Game& rival, Plan plan) {
    const auto tells = [&](int ply, int most) {
        const Position& position = line.positions()[ply];
        const Room room = Room::of(position, plan.side);
        if (!both_slide(position) || room.other > most || room.lead() < telling_lead) return false;
        if (ply <= rival.plies() &&
            Room::of(rival.positions()[ply], plan.side).lead() + telling_difference > room.lead())
            return false;
        plan.ply = ply;
        plan.room = room;
        plan.points = Camp(position, opponent(plan.side)).shut_in();
        return true;
    };
    const int placed = line.start().placements_left();
    plan.means = Means::cramp;
    if (placed >= first && placed > 0 && placed < line.plies() && tells(placed, cramped)) return plan;
    plan.means = Means::squeeze;
    for (int ply = first_slide(line, first); ply < line.plies(); ++ply)
        if (line.positions()[ply].to_move() != plan.side && tells(ply, squeezed)) return plan;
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
        plan.points |= Camp(line.positions()[ply + 1], plan.side).threats();
        plan.ply = ply + 1;
    }
    if (threats == 1 && !plan.points.several()) return std::nullopt;
    plan.means = threats == 0 ? Means::mill : threats == 1 ? Means::fork : Means::chain;
    if (threats == 1) plan.point = line.moves()[line.plies() - 3].to;
    return plan;
}

Plan finish_of(const Game& line, int first, Plan plan) {
    const int last = line.plies() - 1;
    if (shows(line.positions()[last], line.moves()[last], Motif::runs_mill)) {
        plan.means = Means::running_mill;
    } else if (const auto fork = fact_about(line.positions()[last - 2], line.moves()[last - 2], Motif::fork)) {
        plan.means = Means::later_fork;
        plan.ply = last - 1;
        plan.point = line.moves()[last - 2].to;
        plan.points = fork->points;
    } else if (last_stood(line, plan)) {
        plan.means = Means::free_mill;
    } else {
        plan.means = Means::walk;
        for (const Point man : plan.mill)
            plan.points |= origin_of(line, man, std::min(first_slide(line, first), last), line.plies());
        plan.points -= plan.mill;
    }
    return plan;
}

}  // namespace

Room Room::of(const Position& position, Side side) {
    return {Camp(position, side).free_moves(), Camp(position, opponent(side)).free_moves()};
}

bool makes_a_threat(const Position& position, Move move) {
    const Side side = position.to_move();
    return !move.captures() && (Camp(after(position, move), side).threats() - Camp(position, side).threats()).any();
}

Point origin_of(const Game& line, Point point, int first, int last) {
    for (int ply = last - 1; ply >= first && point != Point::none; --ply)
        if (line.moves()[ply].to == point) point = line.moves()[ply].from;
    return point;
}

Plan plan_of(const Game& line, int first, const Game& rival) {
    const Move last = line.last_move();
    Plan plan{.side = opponent(line.position().to_move()), .ply = line.plies(), .point = last.to};
    if (!last.captures()) {
        const auto cramp = lack_of_room(line, first, rival, plan);
        if (cramp && cramp->means == Means::cramp) return *cramp;
        plan.means = Means::blockade;
        plan.points = line.position().mine();
        plan.room = Room::of(line.position(), plan.side);
        return plan;
    }
    plan.mill = mills_closed(line.position().theirs(), {Point::none, last.to}).front();
    if (const auto forcing = forcing_play(line, first, plan)) return *forcing;
    // A mill that comes soon is the story, however little room there is.
    if (line.plies() - first_slide(line, first) > (last_stood(line, plan) ? soon : soon / 2))
        if (const auto room = lack_of_room(line, first, rival, plan)) return *room;
    return finish_of(line, first, plan);
}

}  // namespace millwright
