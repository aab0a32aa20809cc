#include "training/check.hpp"

#include "cli/io.hpp"
#include "cli/tables.hpp"

namespace millwright::cli {
namespace {

Status run_check(const std::vector<std::string>& paths, const Common& common) {
    const Content content = Content::load(std::vector<Path>(paths.begin(), paths.end()));
    const Faults faults = check(content, tables_for(common));
    for (const Fault& fault : faults)
        if (common.json)
            print_json({{"file", fault.file}, {"item", fault.item}, {"cause", fault.cause}});
        else
            print_line(fault.text());
    if (!common.json)
        print_line(
            say("cli.check.summary",
                {{"lessons", content.lessons.size()}, {"puzzles", content.puzzles.size()}, {"faults", faults.size()}}));
    if (!common.json && !tables_for(common).complete()) print_line(say("cli.check.no-tables"));
    return faults.empty() ? fine : bad_input;
}

}  // namespace

Command check_command() {
    const auto paths = std::make_shared<std::vector<std::string>>();
    return {
        "check", say("cli.check"), {{"PATH", say("cli.check.path"), paths.get(), true}}, [paths](const Common& common) {
            return run_check(*paths, common);
        }};
}

}  // namespace millwright::cli
