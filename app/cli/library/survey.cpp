#include "cli/library/survey.hpp"

#include "cli/io.hpp"
#include "session/survey_job.hpp"
#include "support/parallel.hpp"

namespace millwright::cli {

void survey_the_rest(Profile& profile, const Tables& tables) {
    const Thoroughness wanted = first_survey_with(tables);
    const std::vector<std::int64_t> games = profile.surveys.wanting(wanted, Whose::own, rules_solved_in(tables));
    if (games.empty()) return;
    const std::size_t at_once = static_cast<std::size_t>(core_count()) * (wanted == Thoroughness::verdicts ? 16 : 2);
    ProgressBar bar;
    for (std::size_t first = 0; first < games.size(); first += at_once) {
        bar.show(static_cast<double>(first) / static_cast<double>(games.size()),
                 say("insights.waiting", {{"count", games.size() - first}}));
        std::vector<SurveyJob> jobs;
        for (const std::int64_t game : std::span(games).subspan(first, std::min(at_once, games.size() - first)))
            if (auto job = SurveyJob::load(profile, game)) jobs.push_back(*std::move(job));
        parallel_for(static_cast<int>(jobs.size()), core_count(), [&](int i, int) { jobs[i].run(wanted, tables); });
        SurveyJob::save(profile, jobs);
    }
}

}  // namespace millwright::cli
