#include "cli/io.hpp"
#include "cli/tables.hpp"
#include "commentary/reason_text.hpp"

namespace millwright::cli {
namespace {

Status probe(const Position& position, const Common& common) {
    const Tables& tables = tables_for(common);
    const auto value = tables.value(position);
    const auto distance = tables.distance(position);
    const bool has_a_distance = value != Value::draw && position.placements_left() == 0;
    if (!value || (has_a_distance && !distance)) return complain(common, why_no_answer(common, position.rules()));
    if (common.json) {
        print_json({{"value", value_names[*value]}, {"distance", distance ? Json(*distance) : Json()}});
        return fine;
    }
    const Outlook in_theory{position.to_move(), Proven(*value), *value};
    print_line(
        joined(std::array{verdict_of(in_theory) + ".", distance ? distance_text(*in_theory.winner(), *distance) : "",
                          Judge(tables).outlook(Game(position)).transform(rule_text).value_or("")}));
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
