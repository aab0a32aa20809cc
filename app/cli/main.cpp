#include <CLI/CLI.hpp>
#include <print>

#include "cli/command.hpp"
#include "text/catalogue.hpp"

namespace millwright::cli {
namespace {

void declare(CLI::App& app, const Parameter& parameter) {
    std::visit(
        [&]<class T>(T* value) {
            if constexpr (std::is_same_v<T, bool>) {
                app.add_flag(parameter.name, *value, parameter.help);
            } else {
                CLI::Option* option =
                    app.add_option(parameter.name, *value, parameter.help)->required(parameter.required);
                if (std::is_same_v<T, int>) option->check(CLI::Range(parameter.least, parameter.most));
                if (!parameter.choices.empty()) option->transform(CLI::IsMember(parameter.choices, CLI::ignore_case));
            }
        },
        parameter.value);
}

CLI::App* declare(CLI::App& app, const Command& command) {
    CLI::App* parent = &app;
    const std::size_t space = command.name.find(' ');
    if (space != std::string::npos) {
        const std::string family = command.name.substr(0, space);
        parent = app.get_subcommand_no_throw(family);
        if (!parent) parent = app.add_subcommand(family, say_of("cli.family", family))->require_subcommand(1);
    }
    CLI::App* own = parent->add_subcommand(command.name.substr(space + 1), command.help);
    for (const Parameter& parameter : command.parameters) declare(*own, parameter);
    return own;
}

int run(int argc, char** argv) {
    CLI::App app(say("cli.about"), "millwright-cli");
    app.set_version_flag("--version", "millwright-cli " MILLWRIGHT_VERSION);
    app.require_subcommand(1)->fallthrough();
    Common common;
    app.add_flag("--json", common.json, say("cli.json"));
    app.add_option("--learner", common.learner, say("cli.learner"));
    app.add_flag("--no-tables", common.no_tables, say("cli.no-tables"));

    const std::vector commands{play_command(),         learn_command(),          train_command(),
                               profile_list_command(), profile_export_command(), profile_import_command(),
                               perft_command(),        analyse_command(),        replay_command(),
                               review_command(),       match_command(),          uci_command(),
                               solve_command(),        verify_command(),         probe_command(),
                               tally_command(),        check_command(),          fill_command(),
                               generate_command(),     bench_command(),          fit_command()};
    int status = fine;
    for (const Command& command : commands) declare(app, command)->callback([&] { status = command.run(common); });
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? fine : wrong_usage;
    }
    return status;
}

}  // namespace
}  // namespace millwright::cli

int main(int argc, char** argv) {
    try {
        return millwright::cli::run(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "millwright-cli: %s\n", error.what());
        return millwright::cli::bad_input;
    }
}
