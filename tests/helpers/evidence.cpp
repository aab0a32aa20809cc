#include "helpers/evidence.hpp"

#include "helpers/plain_rules.hpp"
#include "helpers/testing.hpp"
#include "profile/review_codec.hpp"
#include "search/prover.hpp"

namespace millwright::testing {

bool is_true(const Observation& observation) {
    const auto& [was, move, fact] = observation;
    const Position is = after(was, move);
    const Position spared = after(was, move.without_capture());
    const Side me = was.to_move(), them = is.to_move();
    const PointSet named = fact.points;
    const int room =
        steps(is, is.men(me)) - steps(is, is.men(them)) - steps(was, was.men(me)) + steps(was, was.men(them));
    const bool opened = men_in_mills(was.mine()).has(move.from) && named == move.from && closings(is, me).covers(named);
    const bool mills_stand = !fact.lines.empty() && is.men(me).covers(points_of(fact.lines));
    switch (fact.motif) {
        using enum Motif;
    case two_men: return is.total(them) == 2;
    case blockade: return legal_moves(is).empty() && is.total(them) > 2;
    case runs_mill: return mills_stand && runs(was, me).has(move.to) && named == move.capture;
    case closes_mill: return mills_stand && makes_line(was, move) && named == move.capture;
    case takes_threat: return closings(spared, them).covers(named) && (closings(is, them) & named).empty();
    case takes_blocker: return named == move.capture && closings(is, me).covers(named);
    case takes_feeder:
        return all_are_pairs(was, them, fact.lines) && points_of(fact.lines).has(move.capture) &&
               is.empty().covers(named);
    case frees_own_men:
        return is.men(me).covers(named) && steps(spared, named) == 0 && steps(is, named) == named.size();
    case blocks_mill: return named == move.to && closings(was, them).covers(named);
    case breaks_running_mill: return runs(was, them).covers(named) && runs(is, them).empty();
    case builds_running_mill: return runs(is, me).covers(named);
    case fork: return named.several() && closings(is, me) == named;
    case zugzwang:
        return closings(is, me).empty() &&
               std::ranges::all_of(legal_moves(is), [&](Move reply) { return closings(after(is, reply), me).any(); });
    case opens_mill_safely: return opened && !reach(is, them).covers(named) && closings(is, them).empty();
    case threat: return closings(is, me).covers(named) && (closings(was, me) & named).empty();
    case prevents_fork: return forks(was, them).covers(named) && forks(is, them).empty();
    case delays_flying:
        return was.total(them) == 4 && closings(was, me).covers(named) && closings(is, me).covers(named);
    case locks_mill:
        return men_in_mills(is.men(them)).covers(named) && steps(is, named) == 0 && is.phase(them) != Phase::flying;
    case shuts_in: return is.men(them).covers(named) && steps(is, named) == 0 && is.phase(them) != Phase::flying;
    case takes_junction: return named == move.to && neighbours(move.to).size() == 4;
    case gains_room: return room > 0;
    case leaves_post: return named == move.from && closings(is, them).covers(named);
    case ignores_threat: return (closings(was, them) & closings(is, them)).covers(named);
    case frees_mill: return men_in_mills(is.men(them)).covers(named) && steps(was, named) == 0 && steps(is, named) > 0;
    case opens_mill_unsafely: return opened && reach(is, them).covers(named);
    case allows_fork: return forks(is, them).covers(named);
    case misses_mill: return closings(was, me).covers(named) && !move.captures();
    case lets_fly: return is.phase(them) == Phase::flying && was.total(them) == 4;
    case frees_enemy:
        return is.men(them).covers(named) && steps(spared, named) == 0 && steps(is, named) == named.size();
    case gives_up_junction:
        return named == move.from && neighbours(move.from).size() == 4 && reach(is, them).covers(named);
    case loses_room: return room < 0;
    }
    return false;
}

bool is_true(const Payoff& payoff) {
    Position now = payoff.start;
    for (const Move move : payoff.line) {
        if (!is_legal(now, move)) return false;
        now = after(now, move);
    }
    const Side side = payoff.side();
    const auto lead = [&](const Position& position) { return position.total(side) - position.total(opponent(side)); };
    if (!legal_moves(now).empty() && (!payoff.line.back().captures() || lead(now) <= lead(payoff.start))) return false;
    if (!payoff.forced) return false;
    const Position from = payoff.start.to_move() == side ? payoff.start : after(payoff.start, payoff.line[0]);
    return Prover().can_reach(from, {*payoff.forced, payoff.moves()});
}

void check_round_trip(const MoveReview& review, const Position& before) {
    const auto shown = [&](const MoveReview& each) {
        const Marks marks = marks_of(each, before.to_move());
        return joined(
            std::array{plain_text_of(each), held_text(each), standing_text(each), std::to_string(each.score),
                       joined(to_texts(each.explanation.line)), joined(to_texts(each.explanation.better_line)),
                       takeaway_of(each), text_of(each.explanation.reasons),
                       listed(marks.points | marks.threats | marks.dangers), listed(points_of(marks.lines)),
                       listed(points_of(marks.warning_lines)), to_text(marks.arrows.back().move)},
            "|");
    };
    const auto again = decoded(encoded(review), before, review.move);
    REQUIRE_MESSAGE(again, to_text(before), " ", to_text(review.move));
    CHECK(shown(*again) == shown(review));
}

}  // namespace millwright::testing
