#pragma once

#include "judge/finding.hpp"
#include "text/names.hpp"

namespace millwright {

enum class Grade { blunder, missed_win, mistake, inaccuracy, only_move, best, good, forced };
inline constexpr auto grade_names =
    names_of<Grade>("blunder", "missed-win", "mistake", "inaccuracy", "only-move", "best", "good", "forced");

// Zero for a move that is no error.
constexpr int severity(Grade grade) {
    switch (grade) {
    case Grade::blunder: return 4;
    case Grade::missed_win: return 3;
    case Grade::mistake: return 2;
    case Grade::inaccuracy: return 1;
    default: return 0;
    }
}
constexpr bool is_error(Grade grade) { return severity(grade) > 0; }
constexpr bool is_serious(Grade grade) { return severity(grade) >= severity(Grade::mistake); }
// It gets a sign and a comment in a record.
constexpr bool is_notable(Grade grade) { return is_error(grade) || grade == Grade::only_move; }

// All that the tables can say of a move. They know no mistakes or inaccuracies, so none of those is ever proven.
enum class ExactGrade { loses, drops_win, only_move, best_distance, keeps_value, forced };

using Ruling = std::variant<Estimated<Grade>, Proven<ExactGrade>>;

inline Grade grade_of(const Ruling& ruling) {
    if (const auto* estimated = std::get_if<Estimated<Grade>>(&ruling)) return estimated->value;
    switch (std::get<Proven<ExactGrade>>(ruling).value) {
    case ExactGrade::loses: return Grade::blunder;
    case ExactGrade::drops_win: return Grade::missed_win;
    case ExactGrade::only_move: return Grade::only_move;
    case ExactGrade::best_distance: return Grade::best;
    case ExactGrade::keeps_value: return Grade::good;
    case ExactGrade::forced: break;
    }
    return Grade::forced;
}

}  // namespace millwright
