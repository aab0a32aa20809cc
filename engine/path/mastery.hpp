// How far each skill has come, judged only by what the learner did without help.
#pragma once

#include "profile/profile.hpp"

namespace millwright {

enum class MasteryLevel { unknown, beginning, growing, solid, mastered };
inline constexpr auto mastery_level_names =
    names_of<MasteryLevel>("unknown", "beginning", "growing", "solid", "mastered");

struct Mastery {
    Skill skill = Skill::threats;
    int puzzles = 0, solved = 0;  // the latest, at first sight
    int rating = 0;               // that those show: the puzzles adapt, so the share solved says little
    int games = 0, games_spoilt = 0;

    // Errors of this kind in many games hold it a rung below what the puzzles show.
    bool is_held_back() const;
    MasteryLevel level() const;
};

// In the order of skill_names.
std::vector<Mastery> mastery_of(Profile& profile);
// One that has since reached a higher rung than the first.
std::optional<Mastery> grown_since(std::span<const Mastery> before, Profile& profile);
// The skill that lags furthest behind the puzzle rating, if one clearly does.
std::optional<Mastery> weakest_skill(Profile& profile);

}  // namespace millwright
