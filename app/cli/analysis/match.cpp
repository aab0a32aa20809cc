#include "opponents/match.hpp"

#include <format>

#include "cli/io.hpp"
#include "cli/tables.hpp"
#include "support/parallel.hpp"

namespace millwright::cli {
namespace {

struct MatchOptions {
    std::string first, second;
    int time = Clocks().champion.count(), expert_time = Clocks().expert.count();
    MatchRules rules{.threads = core_count()};
};

Status run_match(MatchOptions options, const Common& common) {
    const Contestant first = opponent_names.find(options.first);
    const Contestant second = opponent_names.find(options.second);
    options.rules.clocks = {Milliseconds(options.time), Milliseconds(options.expert_time)};
    options.rules.start = Position::start(common.rules());
    options.rules.tables = &tables_for(common);
    const bool needs_tables = options.first == "perfect" || options.second == "perfect";
    if (needs_tables && !options.rules.tables->complete(common.rules())) return complain(common, why_no_answer(common));
    const MatchScore score = play_match(first, second, options.rules);
    if (options.rules.tables->damage(common.rules())) return complain(common, why_no_answer(common));
    if (common.json)
        print_json({{"wins", score.wins}, {"draws", score.draws}, {"losses", score.losses}});
    else
        print_line(
            say("cli.match.score", {{"first", first ? name(*first) : options.first},
                                    {"second", second ? name(*second) : options.second},
                                    {"wins", score.wins},
                                    {"draws", score.draws},
                                    {"losses", score.losses},
                                    {"share", with_decimal_mark(std::format("{:.1f}", 100 * score.share()))},
                                    {"margin", with_decimal_mark(std::format("{:.1f}", 100 * score.margin()))}}));
    return fine;
}

}  // namespace

Command match_command() {
    const auto options = std::make_shared<MatchOptions>();
    std::vector<std::string> contestants = opponent_names.strings();
    contestants.emplace_back("random");
    return {"match",
            say("cli.match"),
            {{.name = "FIRST",
              .help = say("cli.level"),
              .value = &options->first,
              .required = true,
              .choices = contestants},
             {.name = "SECOND",
              .help = say("cli.level"),
              .value = &options->second,
              .required = true,
              .choices = contestants},
             {"--games", say("cli.games"), &options->rules.games, true, 1},
             {"--time", say("cli.champion-time"), &options->time, false, 1},
             {"--expert-time", say("cli.expert-time"), &options->expert_time, false, 1},
             {"--seed", say("cli.seed"), &options->rules.seed},
             {"--threads", say("cli.threads"), &options->rules.threads, false, 1, 256}},
            [options](const Common& common) { return run_match(*options, common); }};
}

}  // namespace millwright::cli
