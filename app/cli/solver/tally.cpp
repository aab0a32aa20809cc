#include <format>

#include "cli/io.hpp"
#include "cli/tables.hpp"
#include "solver/solve.hpp"

namespace millwright::cli {
namespace {

Status run_tally(const Common& common) {
    if (common.no_tables) return complain(common, why_no_answer(common));
    const auto tallies = solver::read_tallies(tables_for(common).set(common.rules()));
    if (!tallies) return complain(common, tallies.error().message);
    if (!common.json) print_line(say("cli.tally.heading"));
    for (const auto& [material, tally] : *tallies) {
        const int left = material.placements_left;
        if (common.json)
            print_json({{"mover_on_board", material.mover_on_board},
                        {"other_on_board", material.other_on_board},
                        {"mover_in_hand", (left + 1) / 2},
                        {"other_in_hand", left / 2},
                        {"wins", tally.wins},
                        {"losses", tally.losses},
                        {"longest_win", left == 0 ? Json(tally.longest_win) : Json()}});
        else
            print_line(std::format("{:>4} : {}{:>5} : {}{:>12}{:>12}{:>13}", material.mover_on_board,
                                   material.other_on_board, (left + 1) / 2, left / 2, tally.wins, tally.losses,
                                   left == 0 ? std::to_string(tally.longest_win) : "-"));
    }
    return fine;
}

}  // namespace

Command tally_command() { return {"tally", say("cli.tally"), {}, run_tally}; }

}  // namespace millwright::cli
