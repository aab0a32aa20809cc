#include "cli/library/survey.hpp"
#include "cli/tables.hpp"
#include "cli/text_mode/console.hpp"
#include "cli/troubles.hpp"
#include "commentary/review_text.hpp"
#include "insights/insight_text.hpp"
#include "profile/learners.hpp"
#include "support/platform.hpp"

namespace millwright::cli {
namespace {

Json habit_json(const HabitFinding& finding, int games) {
    Json object{{"kind", skill_names[finding.skill]},
                {"count", finding.count},
                {"text", joined(std::array{title_of(finding), evidence_for(finding, games)}, ": ")},
                {"games", finding.games},
                {"half_points", finding.half_points},
                {"cause", cause_names[finding.commonest]},
                {"lesson", training_for(finding.commonest).lesson}};
    for (const Example& example : finding.examples)
        object["examples"].push_back({{"game", example.game}, {"ply", example.ply + 1}});
    return object;
}

Json insights_json(const Insights& insights) {
    Json object{{"games", insights.games}, {"proven", insights.proven}, {"errors", {}}, {"habits", Json::array()}};
    for (const Phase phase : phase_names.values()) {
        object["errors"][phase_names[phase]] = insights.by_phase[static_cast<int>(phase)].errors;
        object["moves"][phase_names[phase]] = insights.by_phase[static_cast<int>(phase)].among;
    }
    for (const HabitFinding& finding : insights.habits) object["habits"].push_back(habit_json(finding, insights.games));
    for (const Side side : side_names.values())
        object["by_colour"][side_names[side]] = {{"errors", insights.by_colour[index(side)].errors},
                                                 {"games", insights.by_colour[index(side)].among}};
    for (std::size_t band = 0; band < move_bands.size(); ++band)
        object["by_move"].push_back({{"from", move_bands[band]}, {"errors", insights.by_move[band]}});
    for (const Chances& chances : chances_in(insights))
        object[chance_names[chances.kind]] = {{"kept", chances.share.kept}, {"turns", chances.share.turns}};
    object["trend"] = insights.periods.empty() ? Json() : Json(trend_names[insights.trend]);
    object["spells"] = Json::array();
    for (const Period& period : insights.periods)
        object["spells"].push_back({{"from", period.first_date},
                                    {"to", period.last_date},
                                    {"errors", period.per_game.errors},
                                    {"games", period.per_game.among}});
    return object;
}

void print_insights(const Insights& insights) {
    if (insights.games < fewest_games) return print_line(why_no_habits(insights));
    print_line(basis_of(insights) + "\n");
    if (insights.habits.empty()) print_line(why_no_habits(insights));
    for (int rank = 1; const HabitFinding& finding : insights.habits) {
        print_line(say(
            "cli.insights.habit",
            {{"number", rank++}, {"habit", title_of(finding)}, {"evidence", evidence_for(finding, insights.games)}}));
        print_line("   " + say("insights.takeaway", {{"advice", takeaway_of(finding.commonest)}}));
    }
    print_line("");
    for (const Phase phase : phase_names.values())
        if (const ErrorRate rate = insights.by_phase[static_cast<int>(phase)]; rate.among > 0)
            print_line(say("cli.insights.phase",
                           {{"phase", say_of({"phase", phase_names}, phase)}, {"rate", among_moves(rate)}}));
    for (const Side side : side_names.values())
        if (const ErrorRate rate = insights.by_colour[index(side)]; rate.among > 0)
            print_line(say("cli.insights.side", {{"side", name(side)}, {"rate", among_games(rate)}}));
    for (const Chances& chances : chances_in(insights)) print_line(chances.title() + ": " + chances.text());
    print_line(say("insights.trend") + ": " + trend_text(insights));
}

Status show_insights(const std::string& wanted, const Common& common) {
    const std::string learner = learner_for(common);
    std::error_code ignored;
    const bool exists = std::filesystem::exists(profile_file(data_folder(), learner), ignored);
    if (!exists && learner != first_learner) return complain(common, say("cli.no-learner", {{"name", learner}}));
    auto [profile, notice] = exists ? open_profile(data_folder(), learner) : OpenedProfile{Profile::temporary()};
    if (exists && profile.store->is_in_memory() && profile.games.count({}) == 0) return complain(common, notice);
    if (!notice.empty()) print_error(notice);

    survey_the_rest(profile, tables_for(common));
    std::vector<OwnGame> games = profile.surveys.own_games();
    std::erase_if(games, [&](const OwnGame& game) { return common.given_rules && game.rules != common.given_rules; });
    const Against against = against_names.find(wanted).value_or(usual_kind(games, day_of(system_time())));
    const Insights insights = insights_from(of_kind(games, against));
    const auto others = std::ssize(games) - insights.games;
    for (const OwnGame& game : of_kind(games, against))
        if (!game.survey.proven) admit_to_estimating(common, game.rules);
    if (common.json) {
        Json object = insights_json(insights);
        object.update({{"against", against_names[against]}, {"other_games", others}});
        print_json(object);
    } else {
        if (others > 0) print_line(say_of({"cli.insights.only", against_names}, against, {{"count", others}}));
        print_insights(insights);
    }
    return tell_troubles(profile, common);
}

}  // namespace

Command insights_command() {
    const auto against = std::make_shared<std::string>();
    return {"insights",
            say("cli.insights"),
            {{.name = "--against",
              .help = say("cli.insights.against"),
              .value = against.get(),
              .choices = against_names.strings()}},
            [against](const Common& common) { return show_insights(*against, common); }};
}

}  // namespace millwright::cli
