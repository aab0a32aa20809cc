// One game's way from the library through the coach and back.
#pragma once

#include "profile/profile.hpp"

namespace millwright {

std::vector<Rules> rules_solved_in(const Tables& tables);
// The most that is worth asking for quickly, with these tables.
Thoroughness first_survey_with(const Tables& tables);

class SurveyJob {
public:
    // Null if the game is gone, or has a slip: the moves before one may be miswritten too.
    static std::optional<SurveyJob> load(Profile& profile, std::int64_t game);

    // On any thread.
    void run(Thoroughness wanted, const Tables& tables, const std::stop_token& stop = {});
    // The surveys, the reviews of the errors, and some puzzles from them.
    static void save(Profile& profile, std::span<const SurveyJob> jobs);

private:
    SurveyJob(SavedGame saved, Profile& profile);
    void save(Profile& profile) const;

    SavedGame saved_;
    Game game_;
    Reviews reviews_;
    std::optional<GameSurvey> survey_;
};

}  // namespace millwright
