// A concept is one thing that a learner can count on a board. All that is particular to it stands in its own file.
#pragma once

#include "coach/cause.hpp"
#include "coach/evidence/evidence.hpp"
#include "judge/judge.hpp"
#include "notation/notation.hpp"
#include "patterns/marks.hpp"

namespace millwright {

// What a count may need beyond the board.
struct Setting {
    Position start, origin;  // before the move played, and right after it
    Judge judge;
};

// Words and marks for one board.
struct Caption {
    std::string text;
    Marks marks;
};

struct ConceptRules {
    bool is_a_burden = true;             // it is said of the side that has the lower count, and else of the higher
    bool is_a_squeeze = false;           // it is about who can move
    bool is_fleeting = false;            // it need not last beyond its moment
    bool speaks_of_both_boards = false;  // so that it does not matter which is in focus
    int delay = 0;  // plies by which it must show sooner than others, since it often follows from them

    // The definition. More is better for `side`. Empty where the board is not fit to count it.
    std::optional<int> (*count)(const Position& board, Side side, const Setting& setting);
    // The test of whether two boards differ enough to name it.
    bool (*tells_apart)(int less, int more);

    // What happens on the board in focus. It names no point but those of the first moves.
    Key (*sentence)(const Evidence& evidence);
    Caption (*caption)(const Evidence& evidence, Branch branch);
    // Which takeaway and lesson follow, unless the link has nearer ones.
    Cause (*cause)(const Evidence& evidence);
};

namespace concepts {

extern const ConceptRules zugzwang, locked_mill, men, working_mill, fork, safe_moves;

inline bool is_less(int less, int more) { return less < more; }
inline bool anyone_flies(const Position& board) {
    return board.my_phase() == Phase::flying || board.their_phase() == Phase::flying;
}
// Each step out of these men.
inline std::vector<Arrow> ways_out(const Position& board, Side side, PointSet from, ArrowKind kind) {
    std::vector<Arrow> arrows;
    for (const Point man : from)
        for (const Point to : neighbours(man) & board.empty()) arrows.push_back({{man, to}, side, kind});
    return arrows;
}
// The wording for what is true at once, by force, or usually.
inline Key by_basis(const Evidence& evidence, Key at_once, Key forced, Key usual) {
    return evidence.basis == Basis::usual ? usual : evidence.shows_at_once() ? at_once : forced;
}

}  // namespace concepts

inline const ConceptRules& rules_of(Concept kind) {
    using namespace concepts;
    return *std::array{
        &zugzwang, &locked_mill, &men, &working_mill, &concepts::fork, &safe_moves}[static_cast<int>(kind)];
}

}  // namespace millwright
