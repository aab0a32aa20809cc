#include "cli/command.hpp"
#include "cli/io.hpp"
#include "cli/troubles.hpp"
#include "options/language_option.hpp"
#include "options/last_words.hpp"
#include "text/catalogue.hpp"

namespace millwright::cli {
namespace {

// The others are about lessons, puzzles, the book, learners or the engine's tuning.
constexpr auto commands_with_rules = std::to_array<std::string_view>(
    {"play", "endings", "games import", "games list", "games export", "games tree", "insights", "perft", "analyse",
     "replay", "review", "predict", "match", "uci", "solve", "verify", "probe", "tally"});

Status run_under(const std::optional<std::string>& rules, const Command& command, Common common) {
    common.given_rules = rules.and_then(parse_rules);
    if (rules && !common.given_rules)
        complain(common, say("rules.unknown", {{"text", *rules}}));
    else if (!common.rules().is_standard() && !std::ranges::contains(commands_with_rules, command.name))
        complain(common, say("cli.standard-only", {{"command", command.name}}));
    else
        return command.run(common);
    return wrong_usage;
}

int run(int argc, char** argv) {
    options::LanguageOption language(argc, argv, "en");
    if (!language.notice().empty()) print_error(language.notice());
    const Patience patience = patience_for(Patience::usual);
    Common common;
    std::optional<std::string> rules;
    options::Program program{"millwright-cli",
                             say("cli.about"),
                             {{"--json", say("cli.json"), &common.json},
                              {"--learner", say("cli.learner"), &common.learner},
                              {"--no-tables", say("cli.no-tables"), &common.no_tables},
                              {"--rules", say("cli.rules"), &rules},
                              language.parameter(say("cli.language"))}};
    const std::vector commands{play_command(),
                               learn_command(),
                               train_command(),
                               openings_command(),
                               endings_command(),
                               profile_list_command(),
                               profile_export_command(),
                               profile_import_command(),
                               profile_rename_command(),
                               profile_remove_command(),
                               profile_restore_command(),
                               learners_command(),
                               assignment_make_command(),
                               assignment_take_command(),
                               assignment_do_command(),
                               assignment_hand_in_command(),
                               assignment_results_command(),
                               worksheet_command(),
                               diagram_command(),
                               games_import_command(),
                               games_list_command(),
                               games_export_command(),
                               games_tree_command(),
                               repertoire_check_command(),
                               repertoire_build_command(),
                               repertoire_import_command(),
                               repertoire_export_command(),
                               insights_command(),
                               perft_command(),
                               analyse_command(),
                               replay_command(),
                               review_command(),
                               predict_command(),
                               match_command(),
                               uci_command(),
                               solve_command(),
                               verify_command(),
                               probe_command(),
                               tally_command(),
                               check_command(),
                               fill_command(),
                               generate_command(),
                               book_command(),
                               bench_command(),
                               fit_command(),
                               fit_people_command(),
                               translation_command()};
    int status = fine;
    for (const Command& command : commands)
        program.subcommands.push_back(
            {command.name, command.help, command.parameters, [&] { status = run_under(rules, command, common); }});
    const auto ended = options::parse(program, argc, argv);
    flush_output();
    return ended.value_or(status);
}

}  // namespace
}  // namespace millwright::cli

int main(int argc, char** argv) {
    namespace options = millwright::options;
    return options::run_to_its_end("millwright-cli", options::Face::terminal,
                                   [&] { return millwright::cli::run(argc, argv); });
}
