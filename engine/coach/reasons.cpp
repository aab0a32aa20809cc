#include "coach/reasons.hpp"

#include "notation/notation.hpp"

namespace millwright {
namespace {

constexpr std::uint64_t proof_nodes = 100'000;
constexpr int proof_moves = 4;
constexpr std::ptrdiff_t reasons_in_summary = 3;

Reason quiet_reason(const Position& position, Move move) {
    if (legal_moves(position).size() == 1) return {"forced", say("reason.forced", {{"move", to_text(move)}})};
    const Position next = after(position, move);
    const bool safe = Camp(next, next.to_move()).threats().empty();
    return {"estimate", say(safe ? "reason.quiet-safe" : "reason.quiet",
                            {{"move", to_text(move)}, {"other", name(next.to_move())}})};
}

}  // namespace

Marks marks_of(const Fact& fact) {
    switch (fact.motif) {
    case Motif::blocks_mill:
    case Motif::takes_threat: return {.warning_lines = fact.lines};
    case Motif::fork:
    case Motif::threat:
    case Motif::opens_mill_safely: return {.threats = fact.points, .lines = fact.lines};
    case Motif::prevents_fork: return {.threats = fact.points};
    case Motif::shuts_in:
    case Motif::blockade: return {.points = fact.points};
    default: return {.lines = fact.lines};
    }
}

std::string clause(const Position& position, Move move, const Fact& fact) {
    const Position next = after(position, move);
    std::vector<std::string> lines;
    for (const PointSet line : fact.lines) lines.push_back(line_text(line));
    const bool takes_nothing = fact.motif == Motif::closes_mill && !move.captures();
    return say_of("fact", takes_nothing ? "closes-empty-mill" : motif_names[fact.motif],
                  {{"side", name(position.to_move())},
                   {"other", name(next.to_move())},
                   {"points", listed(fact.points)},
                   {"count", fact.motif == Motif::closes_mill ? std::ssize(lines) : fact.points.size()},
                   {"lines", listed(lines)},
                   {"mine", Camp(next, position.to_move()).free_moves()},
                   {"theirs", Camp(next, next.to_move()).free_moves()}});
}

std::string headline(const Position& position, Move move) {
    const auto facts = facts_about(position, move);
    return facts.empty() ? std::string() : clause(position, move, facts.front());
}

std::optional<Target> forced_by(const Position& position, Move move, const std::stop_token& stop) {
    for (const Aim aim : aim_names.values()) {
        if (completes(position, move, aim)) break;
        if (const auto moves = Prover(stop, proof_nodes).shortest_after(position, move, {aim, proof_moves}))
            return Target{aim, *moves};
    }
    return std::nullopt;
}

std::vector<Reason> reasons_for(const Position& position, Move move, const std::stop_token& stop) {
    std::vector<Reason> reasons;
    for (const Fact& fact : facts_about(position, move)) {
        if (is_lost(after(position, move)) && !reasons.empty()) break;
        reasons.push_back({std::string(motif_names[fact.motif]),
                           say(reasons.empty() ? "reason.first" : "reason.further",
                               {{"move", to_text(move)}, {"clause", clause(position, move, fact)}}),
                           marks_of(fact)});
    }
    if (const auto forced = forced_by(position, move, stop)) {
        const Reason proof{"forces-" + std::string(aim_names[forced->aim]),
                           say_of("reason.forces", aim_names[forced->aim],
                                  {{"side", name(position.to_move())},
                                   {"other", name(opponent(position.to_move()))},
                                   {"count", forced->moves - 1}})};
        reasons.insert(reasons.begin() + std::min(std::ssize(reasons), reasons_in_summary - 1), proof);
    }
    if (reasons.empty()) reasons.push_back(quiet_reason(position, move));
    return reasons;
}

Reason summary_of(const std::vector<Reason>& reasons) {
    Reason summary{reasons.front().kind};
    std::vector<std::string> sentences;
    for (const Reason& reason : std::span(reasons).first(std::min(std::ssize(reasons), reasons_in_summary))) {
        sentences.push_back(reason.text);
        summary.marks.add(reason.marks);
    }
    summary.text = joined(sentences);
    return summary;
}

std::string answer_text(const Position& position, Move reply) {
    const std::string does = headline(position, reply);
    return say(does.empty() ? "answer.plain" : "answer.which",
               {{"side", name(position.to_move())}, {"move", to_text(reply)}, {"clause", does}});
}

}  // namespace millwright
