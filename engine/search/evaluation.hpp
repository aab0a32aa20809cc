// The estimate of a position, as named terms. The search adds them up and the coach reads them, so they agree.
#pragma once

#include "search/score.hpp"
#include "search/terms.hpp"

namespace millwright {

// What each count of each term adds to the mover's score, by stage and by side.
inline constexpr int most_counted = 32;
using Worths = std::array<std::array<ByTerm<std::array<std::int32_t, most_counted>>, 2>, stage_count>;
extern const Worths worths;

// The stage and the terms that depend only on how many men there are, by whether there is flying, placements left and
// men on the board.
struct MaterialWorth {
    std::int16_t stage, score;
};
using MaterialWorths =
    std::array<std::array<std::array<MaterialWorth, men_per_side + 1>, men_per_side + 1>, 2 * men_per_side + 1>;
extern const std::array<MaterialWorths, 2> material_worths;
constexpr bool is_material(Term term) { return term == Term::men || term == Term::flying || term == Term::turn; }

[[gnu::always_inline]] inline Score evaluate(const Position& position, const TermSets& sets) {
    const MaterialWorth material = material_worths[!position.rules().has_flying()][position.placements_left()]
                                                  [position.mine().size()][position.theirs().size()];
    const auto& worth = worths[material.stage];
    const ByTerm<int> mine = sets.counts(position, false);
    const ByTerm<int> theirs = sets.counts(position, true);
    Score score = material.score;
#pragma GCC unroll 16
    for (const Term term : all_terms)
        if (!is_material(term)) score += worth[0][term][mine[term]] + worth[1][term][theirs[term]];
    return score;
}

Score evaluate(const Position& position);

struct Breakdown {
    std::array<ByTerm<int>, 2> counts{};  // by side
    ByTerm<Score> scores{};               // for the side to move; equal counts cancel

    Score total() const;
};
Breakdown breakdown(const Position& position);

// The men or points that a term counts for one side.
PointSet term_points(const Position& position, Side side, Term term);

}  // namespace millwright
