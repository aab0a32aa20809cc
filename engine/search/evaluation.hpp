// The estimate of a position, as named terms. The search adds them up and the coach reads them, so they agree.
#pragma once

#include "patterns/patterns.hpp"
#include "search/score.hpp"

namespace millwright {

enum class Term { men, closed_mills, open_twos, forks, running_mills, free_moves, shut_in, junctions };
inline constexpr auto term_names =
    names_of<Term>("men", "closed_mills", "open_twos", "forks", "running_mills", "free_moves", "shut_in", "junctions");
inline constexpr auto all_terms = term_names.values();

struct TermValues : std::array<int, all_terms.size()> {
    constexpr int operator[](Term term) const { return data()[static_cast<int>(term)]; }
    constexpr int& operator[](Term term) { return data()[static_cast<int>(term)]; }
};

struct Breakdown {
    std::array<TermValues, 2> counts{};  // by side
    TermValues scores{};                 // for the side to move

    Score total() const;
};

Score evaluate(const Position& position);
Breakdown breakdown(const Position& position);

// The men or points that a term counts for one side.
PointSet term_points(const Position& position, Side side, Term term);

}  // namespace millwright
