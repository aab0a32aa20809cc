#include "commentary/wording.hpp"

namespace millwright {
namespace {

Key sentence_for(const reason::Parries& parries) {
    switch (parries.role) {
    case Role::first: return "reason.first";
    case Role::further: return "reason.further";
    case Role::winning: return "reason.winning-which";
    default: return "reason.better-which";
    }
}

// Only what the sentence names.
Marks marks_for(const reason::Parries& parries) {
    switch (parries.parry) {
    case Parry::stays:
    case Parry::takes_junction_man:
    case Parry::takes_man: return {.points = parries.points};
    case Parry::takes_runner:
    case Parry::no_threat: return {.dangers = parries.points};
    case Parry::no_time: return {.threats = parries.points, .dangers = points_of_move(parries.reply)};
    case Parry::at_once:
    case Parry::answer: return {.threats = points_of_move(parries.answer), .dangers = points_of_move(parries.reply)};
    case Parry::forces:
    case Parry::counter_fork: return {.threats = parries.points};
    case Parry::builds_line:
    case Parry::way_out:
    case Parry::counter_mill: return {.lines = {parries.points}};
    case Parry::enters_line:
    case Parry::enters_later:
    case Parry::spoils_fork:
    case Parry::spoils_line:
    case Parry::locks:
    case Parry::watches: return {.threats = points_of_move(parries.answer), .warning_lines = {parries.points}};
    default: return {};
    }
}

}  // namespace

Worded worded(const reason::Parries& parries) {
    const std::string clause = say_of({"parry", parry_names}, parries.parry,
                                      {{"other", parries.other},
                                       {"points", listed(parries.points)},
                                       {"line", line_text(parries.points)},
                                       {"reply", text_if_any(parries.reply)},
                                       {"answer", text_if_any(parries.answer)},
                                       {"count", parries.room.own},
                                       {"theirs", parries.room.other}});
    const Marks marks = marks_for(parries);
    return {std::string(parry_names[parries.parry]),
            say(sentence_for(parries), {{"move", parries.move}, {"clause", clause}}),
            marks.lit() | points_of_move(parries.move), marks};
}

}  // namespace millwright
