#include "search/evaluation.hpp"

#include <numeric>

namespace millwright {
namespace {

// By phase, in the order of Term.
constexpr std::array<TermValues, 3> weights{{
    {{100, 5, 15, 40, 30, 8, -5, 10}},
    {{100, 10, 25, 50, 80, 10, -8, 5}},
    {{100, 0, 25, 60, 0, 0, 0, 0}},
}};

TermValues count_terms(const Position& position, Side side) {
    const Camp camp(position, side);
    const PointSet threats = camp.threats();
    return {{position.total(side), mill_count(camp.men), threats.size(), threats.several(),
             camp.running_points().size(), camp.free_moves(), camp.shut_in().size(),
             (camp.men & junction_points).size()}};
}

}  // namespace

Score Breakdown::total() const { return std::accumulate(scores.begin(), scores.end(), 0); }

Breakdown breakdown(const Position& position) {
    Breakdown result;
    for (const Side side : side_names.values()) {
        const TermValues& counts = result.counts[index(side)] = count_terms(position, side);
        const TermValues& weight = weights[static_cast<int>(position.phase(side))];
        for (const Term term : all_terms)
            result.scores[term] += (side == position.to_move() ? 1 : -1) * weight[term] * counts[term];
    }
    return result;
}

Score evaluate(const Position& position) { return breakdown(position).total(); }

PointSet term_points(const Position& position, Side side, Term term) {
    const Camp camp(position, side);
    const PointSet threats = camp.threats();
    switch (term) {
    case Term::men: return camp.men;
    case Term::closed_mills: return men_in_mills(camp.men);
    case Term::open_twos: return points_of(camp.lines_closing_at(threats)) & camp.men;
    case Term::forks: return threats.several() ? points_of(camp.lines_closing_at(threats)) & camp.men : PointSet();
    case Term::running_mills: return points_of(camp.running_lines()) & camp.men;
    case Term::free_moves: return camp.men - camp.shut_in();
    case Term::shut_in: return camp.shut_in();
    case Term::junctions: return camp.men & junction_points;
    }
    return {};
}

}  // namespace millwright
