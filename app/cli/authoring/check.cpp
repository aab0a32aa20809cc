#include "authoring/check.hpp"

#include "cli/io.hpp"
#include "cli/tables.hpp"

namespace millwright::cli {
namespace {

struct CheckOptions {
    std::vector<std::string> paths;
    bool strict = false;
};

Status run_check(const CheckOptions& options, const Common& common) {
    const Content content = Content::load(std::vector<Path>(options.paths.begin(), options.paths.end()));
    auto [faults, warnings] = check(content, tables_for(common));
    if (options.strict) faults.append_range(std::exchange(warnings, {}));
    for (const Fault& warning : warnings) print_error(say("cli.check.warning", {{"fault", warning.text()}}));
    print_faults(faults, common);
    if (!common.json)
        print_line(
            say("cli.check.summary",
                {{"lessons", content.lessons.size()}, {"puzzles", content.puzzles.size()}, {"faults", faults.size()}}));
    if (!common.json && !tables_for(common).complete(standard_rules)) print_line(say("cli.check.no-tables"));
    return faults.empty() ? fine : bad_input;
}

}  // namespace

Command check_command() {
    const auto options = std::make_shared<CheckOptions>();
    return {"check",
            say("cli.check"),
            {{"PATH", say("cli.check.path"), &options->paths, true},
             {"--strict", say("cli.check.strict"), &options->strict}},
            [options](const Common& common) { return run_check(*options, common); }};
}

}  // namespace millwright::cli
