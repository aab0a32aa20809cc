#include <format>

#include "cli/records.hpp"
#include "cli/tables.hpp"
#include "support/files.hpp"
#include "tuning/people_fit.hpp"
#include "tuning/people_score.hpp"

namespace millwright::cli {
namespace {

struct PeopleOptions {
    std::string games, file, credit;
    int hold_out = 0;
    std::uint64_t seed = 1;
};

Json error_count_json(const ErrorCount& count) {
    return {{"plies", count.plies}, {"expected", count.expected}, {"made", count.made}};
}

Json score_json(const PeopleScore& score) {
    Json fifths = Json::array();
    for (const ErrorCount& fifth : score.by_risk) fifths.push_back(error_count_json(fifth));
    return {{"plies", score.plies},
            {"named", score.named},
            {"auc", score.auc},
            {"placing", error_count_json(score.placing)},
            {"moving", error_count_json(score.moving)},
            {"by_risk", fifths}};
}

std::string score_text(const PeopleScore& score) {
    return say("cli.fit-people.score", {{"named", score.named},
                                        {"plies", score.plies},
                                        {"expected", std::lround(score.placing.expected + score.moving.expected)},
                                        {"made", score.placing.made + score.moving.made},
                                        {"auc", with_decimal_mark(std::format("{:.3f}", score.auc))}});
}

Status run_fit_people(const PeopleOptions& options, const Common& common) {
    const Tables& tables = tables_for(common);
    if (!tables.complete(standard_rules)) return complain(common, why_no_answer(common));
    const GamesToFit games = read_games_to_fit(options.games, options.hold_out, common);
    const auto& [fitted, held_out, status] = games;
    if (fitted.empty() && held_out.empty()) return status;

    const PeopleFit fit = fit_people(fitted, tables, options.seed);
    if (tables.damage(standard_rules)) return complain(common, why_no_answer(common));
    if (fit.choices < fewest_choices_fitted)
        return complain(common,
                        say("cli.fit-people.too-few", {{"number", fit.choices}, {"fewest", fewest_choices_fitted}}));
    const std::string credit = options.credit.empty() ? Path(options.games).filename().string() : options.credit;
    if (const auto written = write_file(options.file, people_source(fit, credit)); !written)
        return complain(common, written.error().message);

    Json figures{{"file", options.file}, {"games", fit.games}, {"positions", fit.choices}};
    if (!common.json) print_line(say("cli.fit.done", {{"file", options.file}, {"number", fit.choices}}));
    if (!held_out.empty()) {
        const PeopleScore score = score_people(fit.weights(), held_out, tables, true);
        if (!common.json) print_line(score_text(score));
        figures["held_out"] = score_json(score);
        if (common.json)
            figures["held_out_without_tables"] = score_json(score_people(fit.weights(), held_out, tables, false));
    }
    if (common.json) print_json(figures);
    return status;
}

}  // namespace

Command fit_people_command() {
    const auto options = std::make_shared<PeopleOptions>();
    return {"fit-people",
            say("cli.fit-people"),
            {{"GAMES", say("cli.record-file"), &options->games, true},
             {"FILE", say("cli.fit-people.file"), &options->file, true},
             {"--credit", say("cli.fit-people.credit"), &options->credit},
             {"--hold-out", say("cli.fit-people.hold-out"), &options->hold_out, false, 2, 100},
             {"--seed", say("cli.seed"), &options->seed}},
            [options](const Common& common) { return run_fit_people(*options, common); }};
}

}  // namespace millwright::cli
