#include "cli/tables.hpp"

#include "cli/io.hpp"
#include "solver/solve.hpp"
#include "support/platform.hpp"

namespace millwright::cli {

const Tables& tables_for(const Common& common) {
    if (common.no_tables) return Tables::none();
    static const Tables tables(solver::TableSet::in(data_folder(), shared_tables_folder()), 512);
    return tables;
}

std::string why_no_answer(const Common& common) {
    if (common.no_tables) return say("cli.needs-tables");
    const Tables& tables = tables_for(common);
    return tables.damage()
        .or_else([&] { return solver::gap_in_shared_copy(tables.set()); })
        .value_or(say("tables.not-built", {{"folder", tables.set().folder.string()}}));
}

void admit_to_estimating(const Common& common) {
    static bool admitted = false;
    if (std::exchange(admitted, true)) return;
    print_error(common.no_tables ? say("cli.estimating-by-choice")
                                 : joined(std::array{say("cli.estimating"), why_no_answer(common)}));
}

}  // namespace millwright::cli
