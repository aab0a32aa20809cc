#include <cstdio>

#include "classroom/spreadsheet.hpp"
#include "cli/io.hpp"
#include "notation/dates.hpp"
#include "profile/learners.hpp"
#include "session/content_keeper.hpp"
#include "support/platform.hpp"

namespace millwright::cli {
namespace {

Json or_null(const auto& value) { return value ? Json(*value) : Json(); }

Json json_of(const LearnerSummary& learner) {
    return {{"name", learner.name},
            {"lessons", learner.lessons},
            {"stars", learner.stars},
            {"puzzle_rating", or_null(learner.puzzle_rating)},
            {"games", learner.games},
            {"last_active", or_null(learner.last_active)},
            {"chapter", learner.chapter},
            {"playing_rating", or_null(learner.playing_rating)},
            {"level", level_names[learner.level]},
            {"opponent", opponent_names[learner.against]},
            {"days_in_a_row", learner.days_in_a_row}};
}

std::string line_of(const LearnerSummary& learner) {
    const auto figure = [](std::optional<int> rating) {
        return rating ? std::to_string(*rating) : say("cli.learners.none");
    };
    return say("cli.learners.line",
               {{"name", learner.name},
                {"chapter", learner.chapter},
                {"lessons", learner.lessons},
                {"stars", learner.stars},
                {"puzzles", figure(learner.puzzle_rating)},
                {"playing", figure(learner.playing_rating)},
                {"games", learner.games},
                {"date", learner.last_active ? date_in_words(*learner.last_active) : say("cli.learners.none")}});
}

Status run_learners(bool csv, const Common& common) {
    if (csv && common.json) {
        print_error(say("cli.learners.one-form"));
        return wrong_usage;
    }
    const Content content = ContentKeeper::load_unchecked(content_folder(), data_folder(), Extent::lessons);
    const std::vector<LearnerSummary> roster = roster_of(data_folder(), content, day_of(system_time()));
    if (csv) std::fputs(roster_csv(roster).c_str(), stdout);
    if (roster.empty() && !csv && !common.json) print_line(say("cli.learners.nobody"));
    Status status = fine;
    for (const LearnerSummary& learner : roster) {
        if (!learner.problem.empty())
            status = complain(common, say("learners.unreadable", {{"name", learner.name}, {"cause", learner.problem}}));
        else if (common.json)
            print_json(json_of(learner));
        else if (!csv)
            print_line(line_of(learner));
    }
    return status;
}

}  // namespace

Command learners_command() {
    const auto csv = std::make_shared<bool>();
    return {
        "learners", say("cli.learners"), {{"--csv", say("cli.learners.csv"), csv.get()}}, [csv](const Common& common) {
            return run_learners(*csv, common);
        }};
}

}  // namespace millwright::cli
