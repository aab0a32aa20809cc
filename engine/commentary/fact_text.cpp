#include "commentary/fact_text.hpp"

#include <utility>

#include "notation/notation.hpp"

namespace millwright {

std::string lines_text(const Lines& lines) {
    std::vector<std::string> texts;
    for (const PointSet line : lines) texts.push_back(line_text(line));
    return listed(texts);
}

std::string clause_of(const Observation& observation) {
    const auto& [position, move, fact] = observation;
    const Position next = after(position, move);
    const Naming naming = fact.traits().naming;
    if (naming == Naming::capture && !move.captures())
        return say("fact.closes-empty-mill", {{"lines", lines_text(fact.lines)}});
    if (const PointSet old = fact.points & SideView(position, position.to_move()).threats();
        fact.motif == Motif::fork && old.any())
        return say("fact.adds-threat",
                   {{"points", listed(fact.points - old)}, {"old", listed(old)}, {"count", old.size()}});
    const bool counts_lines = naming == Naming::lines || naming == Naming::capture;
    return say_of({"fact", motif_names}, fact.motif,
                  {{"side", position.to_move()},
                   {"other", next.to_move()},
                   {"points", listed(fact.points, naming == Naming::choice ? Conjunction::either : Conjunction::all)},
                   {"count", counts_lines ? std::ssize(fact.lines) : fact.points.size()},
                   {"lines", lines_text(fact.lines)},
                   {"mine", SideView(next, position.to_move()).free_moves()},
                   {"theirs", SideView(next, next.to_move()).free_moves()}});
}

std::string brief_clause_of(const Observation& observation) {
    const auto& [position, move, fact] = observation;
    if (!is_briefly_told(fact.motif)) return clause_of(observation);
    return say_of({"brief", motif_names, is_briefly_told}, fact.motif,
                  {{"other", opponent(position.to_move())},
                   {"points", listed(fact.points)},
                   {"count", std::ssize(fact.lines)},
                   {"lines", lines_text(fact.lines)}});
}

std::string subject_of(const Observation& observation) {
    const bool names_capture = observation.fact.traits().naming == Naming::capture;
    return in_words(names_capture ? observation.move.without_capture() : observation.move);
}

PointSet points_in(const Observation& observation) {
    const auto& [position, move, fact] = observation;
    return fact.points | points_of(fact.lines) | move.from | move.to | move.capture;
}

Marks marks_of(const Fact& fact) {
    switch (fact.traits().light) {
    case Light::own_lines: break;
    case Light::enemy_lines: return {.warning_lines = fact.lines};
    case Light::own_threat: return {.threats = fact.points, .lines = fact.lines};
    case Light::enemy_threat: return {.dangers = fact.points, .warning_lines = fact.lines};
    case Light::men: return {.points = fact.points};
    }
    return {.lines = fact.lines};
}

Marks as_warning(Marks marks) {
    marks.dangers |= std::exchange(marks.threats, {}) | std::exchange(marks.points, {});
    marks.warning_lines.append_range(std::exchange(marks.lines, {}));
    return marks;
}

}  // namespace millwright
