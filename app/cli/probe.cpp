#include "cli/io.hpp"
#include "cli/tables.hpp"
#include "commentary/reason_text.hpp"

namespace millwright::cli {
namespace {

Status probe(const Position& position, const Common& common) {
    const auto outlook = proven_outlook(position, tables_for(common));
    if (!outlook) return complain(common, why_no_answer(common));
    if (common.json)
        print_json({{"value", value_names[outlook->value]},
                    {"distance", outlook->distance ? Json(*outlook->distance) : Json()}});
    else
        print_line(joined(std::array{verdict_of(*outlook) + ".", detail_of(*outlook)}));
    return fine;
}

}  // namespace

Command probe_command() {
    const auto position = std::make_shared<std::optional<std::string>>();
    return {"probe",
            say("cli.probe"),
            {{"POSITION", say("cli.position-or-input"), position.get()}},
            [position](const Common& common) {
                return for_each_position(common, *position, [&](const Position& each) { return probe(each, common); });
            }};
}

}  // namespace millwright::cli
