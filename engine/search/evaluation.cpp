#include "search/evaluation.hpp"

#include <numeric>

#include "search/weights.hpp"

namespace millwright {

namespace {

constexpr Score worth_of(int stage, bool other, Term term, int count) {
    const Weight weight = weights[stage][other][term];
    return (other ? -1 : 1) * (weight.each * count + weight.first * std::min(count, knees[term]));
}

constexpr MaterialWorth material_worth(Rules rules, int placements_left, int mine, int theirs) {
    const Position any = Position::trusted(PointSet((1U << mine) - 1), PointSet(((1U << theirs) - 1) << 12),
                                           placements_left, Side::white)
                             .under(rules);
    const int stage = stage_of(any);
    Score score = 0;
    for (const bool other : {false, true})
        score += worth_of(stage, other, Term::men, other ? any.their_total() : any.my_total()) +
                 worth_of(stage, other, Term::flying, (other ? any.their_phase() : any.my_phase()) == Phase::flying) +
                 worth_of(stage, other, Term::turn, !other);
    return {static_cast<std::int16_t>(stage), static_cast<std::int16_t>(score)};
}

}  // namespace

const Worths worths = [] {
    Worths all{};
    for (int stage = 0; stage < stage_count; ++stage)
        for (const bool other : {false, true})
            for (const Term term : all_terms)
                for (int count = 0; count < most_counted; ++count)
                    all[stage][other][term][count] = worth_of(stage, other, term, count);
    return all;
}();

const std::array<MaterialWorths, 2> material_worths = [] {
    std::array<MaterialWorths, 2> all{};
    for (const Rules rules : {standard_rules, standard_rules.with(HouseRule::no_flying)})
        for (int left = 0; left <= 2 * men_per_side; ++left)
            for (int mine = 0; mine <= men_per_side; ++mine)
                for (int theirs = 0; theirs <= men_per_side; ++theirs)
                    all[!rules.has_flying()][left][mine][theirs] = material_worth(rules, left, mine, theirs);
    return all;
}();

Score evaluate(const Position& position) { return evaluate(position, TermSets(position)); }

Score Breakdown::total() const { return std::accumulate(scores.begin(), scores.end(), 0); }

Breakdown breakdown(const Position& position) {
    const TermSets sets(position);
    Breakdown result;
    for (const Side side : side_names.values()) {
        const bool other = side != position.to_move();
        const ByTerm<int>& counts = result.counts[index(side)] = sets.counts(position, other);
        for (const Term term : all_terms) {
            const auto& worth = worths[stage_of(position)];
            const Score own = worth[other][term][counts[term]];
            // What a thing is worth depends on who is to move. Its row gets the mean, and the rest belongs to the move.
            const Score plain = (worth[0][term][counts[term]] - worth[1][term][counts[term]]) / (other ? -2 : 2);
            result.scores[term] += plain;
            result.scores[Term::turn] += own - plain;
        }
    }
    return result;
}

PointSet term_points(const Position& position, Side side, Term term) {
    const TermSets sets(position);
    const SideView side_view(position, side);
    const bool other = side != position.to_move();
    const auto men_aiming_at = [&](PointSet gaps) {
        PointSet men;
        for (const PointSet line : mill_lines)
            if ((line - side_view.men).size() == 1 && gaps.covers(line - side_view.men)) men |= line & side_view.men;
        return men;
    };
    const PointSet threatening = points_of(side_view.lines_closing_at(side_view.threats())) & side_view.men;
    switch (term) {
    case Term::men: return side_view.men;
    case Term::closed_mills: return sets.mill_men.of(other);
    case Term::free_mills: return sets.free_mills.of(other);
    case Term::open_twos: return threatening;
    case Term::safe_twos: return men_aiming_at(sets.safe_threats.of(other));
    case Term::forks: return side_view.threats().several() ? threatening : PointSet();
    case Term::running_mills: return points_of(side_view.running_lines()) & side_view.men;
    case Term::waiting_twos: return men_aiming_at(sets.waiting.of(other));
    case Term::free_moves: return side_view.men - sets.shut_in.of(other);
    case Term::own_points: return sets.own_points.of(other);
    case Term::shut_in: return sets.shut_in.of(other);
    case Term::junctions: return side_view.men & junction_points;
    case Term::flying: return side_view.phase == Phase::flying ? side_view.men : PointSet();
    case Term::turn: break;
    }
    return {};
}

}  // namespace millwright
