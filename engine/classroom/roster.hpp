// Everyone's progress at a glance, for a parent or a teacher.
#pragma once

#include <stop_token>

#include "content/content.hpp"
#include "profile/profile.hpp"

namespace millwright {

struct LearnerSummary {
    std::string name;
    int lessons = 0, stars = 0, chapter = 0;
    std::optional<int> puzzle_rating, playing_rating;
    Opponent against = Partner::mouse;
    Level level = Level::beginner;
    int games = 0;                           // in the library
    std::optional<std::string> last_active;  // YYYY-MM-DD
    int days_in_a_row = 0;
    std::optional<Skill> lagging;
    std::vector<Homework> homework;
    std::vector<ItemResult> missed;  // some puzzles, and errors in games, that are not mended yet
    std::string sender, signature;   // as their results have them
    bool is_untouched = false;       // nothing was done on this computer
    bool is_here = true;             // or only their results are
    std::string problem;             // if the profile could not be read, which leaves the rest empty

    const Homework* homework_for(std::string_view id) const;
};

// In name order. It reads copies, so no profile is changed or brought up to date.
std::vector<LearnerSummary> roster_of(const Path& data_folder, const Content& content, int today,
                                      const std::stop_token& stop = {});

}  // namespace millwright
