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
    // A sentence is about the board before the move, and the one after it: never about one that nobody sees.
    const auto each_man = [&](auto holds) {
        for (const Point man : named)
            if (!holds(man)) return false;
        return true;
    };
    const auto is_freed = [&](Side side) {
        return (was.men(side) & is.men(side)).covers(named) && steps(was, named) == 0 &&
               was.phase(side) != Phase::flying &&
               each_man([&](Point man) { return neighbours(man).has(move.capture); });
    };
    const auto could_each_move = [&] { return each_man([&](Point man) { return steps(was, man) > 0; }); };
    const int own_room = steps(is, is.men(me)) - steps(was, was.men(me));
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
    case frees_own_men: return is_freed(me);
    case blocks_mill:
        return named == move.to && all_are_pairs(was, them, fact.lines) && closings(was, them).covers(named);
    case breaks_running_mill: return runs(was, them).covers(named) && runs(is, them).empty();
    case builds_running_mill:
        return runs(is, me).covers(named) && (was.phase(me) != Phase::sliding || runs(was, me).empty());
    case fork: return named.several() && !closings(was, me).covers(named) && closings(is, me) == named;
    case zugzwang:
        return closings(is, me).empty() &&
               std::ranges::all_of(legal_moves(is), [&](Move reply) { return closings(after(is, reply), me).any(); });
    case opens_mill_safely: return opened && !reach(is, them).covers(named) && closings(is, them).empty();
    case threat: return closings(is, me).covers(named) && (closings(was, me) & named).empty();
    case prevents_fork: return forks(was, them).covers(named) && forks(is, them).empty();
    case prepares_fork: return forks(is, me).covers(named) && forks(was, me).empty();
    case delays_flying:
        return was.rules().has_flying() && was.total(them) == 4 && closings(was, me).covers(named) &&
               closings(is, me).covers(named);
    case locks_mill:
        return men_in_mills(is.men(them)).covers(named) && steps(was, named) > 0 && steps(is, named) == 0 &&
               is.phase(them) != Phase::flying;
    case shuts_in:
        return is.men(them).covers(named) && could_each_move() && steps(is, named) == 0 &&
               is.phase(them) != Phase::flying;
    case takes_junction: return named == move.to && neighbours(move.to).size() == 4;
    case gains_room: return room > 0 && own_room >= 0;
    case leaves_post:
        return named == move.from && all_are_pairs(was, them, fact.lines) && closings(is, them).covers(named);
    case ignores_threat: return (closings(was, them) & closings(is, them)).covers(named);
    case frees_mill: return men_in_mills(is.men(them)).covers(named) && steps(was, named) == 0 && steps(is, named) > 0;
    case opens_mill_unsafely: return opened && reach(is, them).covers(named);
    case allows_fork: return forks(is, them).covers(named);
    case misses_mill: return closings(was, me).covers(named) && !move.captures() && was.capturable().any();
    case lets_fly: return is.phase(them) == Phase::flying && was.total(them) == 4;
    case frees_enemy: return is_freed(them);
    case gives_up_junction:
        return named == move.from && neighbours(move.from).size() == 4 && reach(is, them).covers(named);
    case loses_room: return room < 0 && own_room <= 0;
    }
    return false;
}

bool is_true(Cause cause, const Position& before, Move move, Move better) {
    const Position is = after(before, move);
    const Side me = before.to_move(), them = is.to_move();
    switch (cause) {
        using enum Cause;
    case missed_end: return is_lost(after(before, better));
    case missed_block: return closings(is, them).any();
    case left_post: return !move.places();
    case missed_mill: return better.captures() && !move.captures();
    case wrong_man: return move.captures() && better.captures() && move.capture != better.capture;
    case hasty_mill: return move.captures() && !better.captures();
    case early_mill: return move.captures() || closings(is, me).several();
    case idle_threat: return (closings(is, me) - closings(before, me)).any() && !closings(before, them).has(move.to);
    case early_flying: return is.phase(them) == Phase::flying && before.phase(them) != Phase::flying;
    case needless_block: return closings(before, them).has(move.to);
    case missed_threat: return closings(after(before, better), me).any();
    case wrong_threat: return closings(is, me).any() && closings(after(before, better), me).any();
    case unsafe_opening: return men_in_mills(before.mine()).has(move.from);
    case flying: return before.my_phase() == Phase::flying || before.their_phase() == Phase::flying;
    default: return true;  // these rest on the evidence or on a draw rule, which is checked as a reason
    }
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

void check_turned(const Game& game, const Reviews& reviews, Symmetry symmetry, const Judge& judge) {
    // Lists and lines name their points in the board's order, so the points are compared apart from the words.
    const auto read = [](const MoveReview& review, Symmetry turn) {
        std::vector<std::string> parts{title_of(review), held_text(review), takeaway_of(review),
                                       review.better.exists() ? to_text(transformed(review.better, turn)) : ""};
        for (const Reason& reason : review.explanation.reasons) {
            std::string words = text_of(reason);
            const PointSet named = transformed(points_named_in(words), turn);
            for (std::size_t at = 0; at + 2 <= words.size(); ++at)
                if (parse_point(words.substr(at, 2))) words.replace(at, 2, "..");
            parts.insert(parts.end(), {words, listed(named)});
        }
        for (const Move move : review.explanation.story()) parts.push_back(to_text(transformed(move, turn)));
        return joined(parts, "|");
    };
    // A game that is its own image cannot tell a comment from the image of that.
    const bool has_one_facing = std::ranges::count_if(all_symmetries, [&](Symmetry each) {
                                    return game.turned(each).positions() == game.positions();
                                }) == 1;
    for (int ply = 0; const auto& review : review_game(game.turned(symmetry), judge)) {
        CHECK(review->grade() == reviews[ply]->grade());
        if (has_one_facing) CHECK(read(*review, Symmetry::identity) == read(*reviews[ply], symmetry));
        ++ply;
    }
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
