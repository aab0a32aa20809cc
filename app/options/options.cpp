#include "options/options.hpp"

#include <CLI/CLI.hpp>

#include "text/catalogue.hpp"

namespace millwright::options {
namespace {

// CLI11 takes "[club]" for a list, unless something follows the bracket. No argument can hold this letter.
constexpr char shield = 0;

std::vector<std::string> shielded_and_reversed(int argc, char** argv) {
    std::vector<std::string> arguments;
    for (int i = argc - 1; i > 0; --i)
        if (std::string& each = arguments.emplace_back(argv[i]); each.starts_with('[') && each.ends_with(']'))
            each += shield;
    return arguments;
}

std::string unshielded(std::string text) {
    std::erase(text, shield);
    return text;
}

// CLI11 takes "010" for an octal number.
std::string without_leading_zeros(std::string text) {
    const std::size_t first = text.starts_with('+') ? 1 : 0;
    while (text.size() > first + 1 && text[first] == '0' &&
           std::isdigit(static_cast<unsigned char>(text[first + 1])) != 0)
        text.erase(first, 1);
    return text;
}

void declare(CLI::App& app, const Parameter& parameter) {
    std::visit(
        [&]<class T>(T* value) {
            if constexpr (std::is_same_v<T, bool>) {
                app.add_flag(parameter.name, *value, parameter.help);
            } else {
                CLI::Option* option =
                    app.add_option(parameter.name, *value, parameter.help)->required(parameter.required);
                if constexpr (std::is_same_v<T, int> || std::is_same_v<T, double>)
                    option->check(CLI::Range(static_cast<T>(parameter.least), static_cast<T>(parameter.most)));
                if (!parameter.choices.empty()) option->transform(CLI::IsMember(parameter.choices, CLI::ignore_case));
                option->transform(std::is_integral_v<T> ? without_leading_zeros : unshielded);
            }
        },
        parameter.value);
}

enum class CommandFamily { games, lessons, profile, puzzles, book, repertoire, assignment };
constexpr auto command_family_names =
    names_of<CommandFamily>("games", "lessons", "profile", "puzzles", "book", "repertoire", "assignment");

void declare(CLI::App& app, const Subcommand& command) {
    CLI::App* parent = &app;
    const std::size_t space = command.name.find(' ');
    if (space != std::string::npos) {
        const std::string family = command.name.substr(0, space);
        parent = app.get_subcommand_no_throw(family);
        if (!parent)
            parent = app.add_subcommand(family, say_of({"cli.family", command_family_names},
                                                       command_family_names.find(family).value()))
                         ->require_subcommand(1);
    }
    CLI::App* own = parent->add_subcommand(command.name.substr(space + 1), command.help);
    for (const Parameter& parameter : command.parameters) declare(*own, parameter);
    own->callback(command.run);
}

void word_the_help(CLI::App& app) {
    app.option_defaults()->group(say("cli.help-options"));
    app.set_help_flag("-h,--help", say("cli.help"));
    app.group(say("cli.help-commands"));
    for (const auto& [label, key] : {std::pair{"OPTIONS", "cli.help-options"_key},
                                     {"POSITIONALS", "cli.help-arguments"_key},
                                     {"SUBCOMMAND", "cli.help-command"_key},
                                     {"REQUIRED", "cli.help-required"_key}})
        app.get_formatter()->label(label, say(key));
}

}  // namespace

std::string peek(const std::string& option, int argc, char** argv) {
    std::string value;
    CLI::App app;
    app.allow_windows_style_options(false)->allow_extras()->set_help_flag();
    app.add_option(option, value);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError&) {
        return {};  // parse() will say what is wrong
    }
    return value;
}

std::optional<int> parse(const Program& program, int argc, char** argv) {
    CLI::App app(program.about, program.name);
    app.allow_windows_style_options(false);  // a path may begin with a slash there too
    word_the_help(app);
    app.set_version_flag("--version", program.name + " " MILLWRIGHT_VERSION, say("cli.version"));
    if (!program.subcommands.empty()) app.require_subcommand(1)->fallthrough();
    for (const Parameter& parameter : program.parameters) declare(app, parameter);
    for (const Subcommand& command : program.subcommands) declare(app, command);
    try {
        app.parse(shielded_and_reversed(argc, argv));
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    return std::nullopt;
}

}  // namespace millwright::options
