// The command lines of both programs, as plain declarations. Only options.cpp pays for compiling the parser.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace millwright::options {

struct Parameter {
    std::string name;  // "--option", or "POSITIONAL"
    std::string help;
    std::variant<bool*, int*, double*, std::uint64_t*, std::string*, std::optional<std::string>*,
                 std::vector<std::string>*>
        value;
    bool required = false;
    int least = 0, most = 1'000'000'000;  // for an int or a double
    std::vector<std::string> choices;
};

struct Subcommand {
    std::string name;  // one of a family follows the family's name after a space
    std::string help;
    std::vector<Parameter> parameters;
    std::function<void()> run;
};

struct Program {
    std::string name, about;
    std::vector<Parameter> parameters;
    std::vector<Subcommand> subcommands;  // if there are any, one must be given
};

// The value of one option, before the rest are declared. Empty if it is not given.
std::string peek(const std::string& option, int argc, char** argv);

// Fills in the parameters and runs the subcommand. Returns an exit status if the program should end instead: 0 after
// printing the help or the version, 2 after wrong usage.
std::optional<int> parse(const Program& program, int argc, char** argv);

}  // namespace millwright::options
