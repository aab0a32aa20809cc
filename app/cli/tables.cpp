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

std::string why_no_answer(const Common& common, Rules rules) {
    if (common.no_tables) return say("cli.needs-tables");
    const Tables& tables = tables_for(common);
    const Arg folder{"folder", tables.set(rules).folder.string()}, name{"rules", to_text(rules)};
    if (const auto damage = tables.damage(rules))
        return joined(std::array{*damage, rules.is_standard() ? "" : say("tables.mend-for", {name})});
    if (!rules.is_standard()) return say("tables.not-built-for", {folder, name});
    return solver::gap_in_shared_copy(tables.set(rules)).value_or(say("tables.not-built", {folder}));
}

void admit_to_estimating(const Common& common, Rules rules) {
    static std::array<bool, Rules::count> admitted{};
    if (std::exchange(admitted[common.no_tables ? 0 : rules.code()], true)) return;
    print_error(common.no_tables ? say("cli.estimating-by-choice")
                                 : joined(std::array{say("cli.estimating"), why_no_answer(common, rules)}));
}

}  // namespace millwright::cli
