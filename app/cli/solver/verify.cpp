#include "cli/io.hpp"
#include "solver/solve.hpp"
#include "support/platform.hpp"

namespace millwright::cli {
namespace {

Status run_verify(const Common& common) {
    const auto faults = [&] {
        ProgressBar bar;
        return solver::verify(solver::TableSet::in(data_folder(), shared_tables_folder()).under(common.rules()),
                              {.on_progress = [&](double share) { bar.show(share); }});
    }();
    if (common.json)
        print_json({{"sound", faults.empty()}, {"faults", faults}});
    else
        print_line(faults.empty() ? say("tables.sound") : joined(faults, "\n"));
    return faults.empty() ? fine : bad_input;
}

}  // namespace

Command verify_command() { return {"verify", say("cli.verify"), {}, run_verify}; }

}  // namespace millwright::cli
