// What a command declares.
#pragma once

#include "options/options.hpp"
#include "rules/rules.hpp"

namespace millwright::cli {

enum Status : int { fine = 0, bad_input = 1, wrong_usage = 2 };

// The flags that every command takes.
struct Common {
    bool json = false;
    bool no_tables = false;
    std::string learner;  // the window's last one, if empty
    std::optional<Rules> given_rules;

    Rules rules() const { return given_rules.value_or(standard_rules); }
};

struct Command {
    std::string name;  // a subcommand follows its parent after a space
    std::string help;
    std::vector<options::Parameter> parameters;
    std::function<Status(const Common&)> run;
};

Command play_command();
Command learn_command();
Command train_command();
Command openings_command();
Command endings_command();
Command profile_list_command();
Command profile_export_command();
Command profile_import_command();
Command profile_rename_command();
Command profile_remove_command();
Command profile_restore_command();
Command learners_command();
Command assignment_make_command();
Command assignment_take_command();
Command assignment_do_command();
Command assignment_hand_in_command();
Command assignment_results_command();
Command worksheet_command();
Command diagram_command();
Command games_import_command();
Command games_list_command();
Command games_export_command();
Command games_tree_command();
Command repertoire_check_command();
Command repertoire_build_command();
Command repertoire_import_command();
Command repertoire_export_command();
Command insights_command();
Command perft_command();
Command analyse_command();
Command replay_command();
Command review_command();
Command match_command();
Command bench_command();
Command fit_command();
Command fit_people_command();
Command predict_command();
Command uci_command();
Command solve_command();
Command verify_command();
Command probe_command();
Command tally_command();
Command check_command();
Command fill_command();
Command generate_command();
Command book_command();
Command translation_command();

}  // namespace millwright::cli
