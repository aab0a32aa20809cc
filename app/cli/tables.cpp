#include "cli/tables.hpp"

#include "support/platform.hpp"

namespace millwright::cli {

const Tables& tables_for(const Common& common) {
    if (common.no_tables) return Tables::none();
    static const Tables tables(solver::TableSet::in(data_folder()), 512);
    return tables;
}

std::string why_no_answer(const Common& common) {
    if (common.no_tables) return say("cli.needs-tables");
    return tables_for(common).damage().value_or(
        say("tables.not-built", {{"folder", tables_for(common).set().folder.string()}}));
}

}  // namespace millwright::cli
