// Finds the slips of the pen that would explain why a score sheet cannot be played to its end.
#pragma once

#include "notation/score_sheet.hpp"

namespace millwright {

// `removed` written moves at `ply` give way to `added`.
struct Correction {
    enum class Kind { replace, swap, insert, remove };

    Kind kind;
    int ply;
    int removed;
    Moves added;
    int left_over = 0;  // the moves that still cannot be played after it

    void apply_to(ScoreSheet& sheet) const;
};

inline constexpr auto correction_names = names_of<Correction::Kind>("replace", "swap", "insert", "remove");

// The likeliest first. All let the whole rest be played; or, if none does, as much of it as any.
std::vector<Correction> corrections_for(const ScoreSheet& sheet);

}  // namespace millwright
