#include "coach/reasons.hpp"

#include "notation/notation.hpp"

namespace millwright {
namespace {

constexpr int longest_visible = 8;  // moves: beyond this, a person cannot be expected to see it coming
constexpr auto certainty_names = names_of<Certainty>("forced", "best-play", "expected");

}  // namespace

std::string text_of(std::span<const Reason> reasons) {
    std::vector<std::string> sentences;
    for (const Reason& reason : reasons) sentences.push_back(reason.text);
    return joined(sentences);
}

Marks marks_of(std::span<const Reason> reasons) {
    Marks marks;
    for (const Reason& reason : reasons) marks.add(reason.marks);
    return marks;
}

Marks marks_of(const Fact& fact) {
    using enum Motif;
    switch (fact.motif) {
    case blocks_mill:
    case takes_threat:
    case takes_feeder:
    case breaks_running_mill:
    case locks_mill: return {.warning_lines = fact.lines};
    case leaves_post:
    case ignores_threat:
    case opens_mill_unsafely:
    case allows_fork:
    case prevents_fork: return {.threats = fact.points, .warning_lines = fact.lines};
    case fork:
    case threat:
    case opens_mill_safely:
    case misses_mill:
    case delays_flying: return {.threats = fact.points, .lines = fact.lines};
    case shuts_in:
    case blockade:
    case zugzwang:
    case frees_own_men:
    case frees_enemy: return {.points = fact.points};
    default: return {.lines = fact.lines};
    }
}

std::string clause(const Position& position, Move move, const Fact& fact) {
    const Position next = after(position, move);
    std::vector<std::string> lines;
    for (const PointSet line : fact.lines) lines.push_back(line_text(line));
    const bool takes_nothing = fact.motif == Motif::closes_mill && !move.captures();
    const bool is_choice =
        fact.motif == Motif::allows_fork || fact.motif == Motif::prevents_fork || fact.motif == Motif::misses_mill;
    return say_of(
        "fact", takes_nothing ? "closes-empty-mill" : motif_names[fact.motif],
        {{"side", name(position.to_move())},
         {"other", name(next.to_move())},
         {"points", listed(fact.points, is_choice ? Conjunction::either : Conjunction::all)},
         {"count", fact.motif == Motif::closes_mill || fact.motif == Motif::opens_mill_safely ? std::ssize(lines)
                                                                                              : fact.points.size()},
         {"lines", listed(lines)},
         {"mine", Camp(next, position.to_move()).free_moves()},
         {"theirs", Camp(next, next.to_move()).free_moves()}});
}

std::string headline(const Position& position, Move move) {
    const auto facts = virtues_of(position, move);
    return facts.empty() ? std::string() : clause(position, move, facts.front());
}

Reason observed(std::string_view key, const Observation& observation) {
    const auto& [position, move, fact] = observation;
    const bool names_capture = fact.motif <= Motif::closes_mill && fact.motif != Motif::blockade;
    return {std::string(motif_names[fact.motif]),
            say(key, {{"move", to_text(names_capture ? move.without_capture() : move)},
                      {"side", name(position.to_move())},
                      {"clause", clause(position, move, fact)}}),
            marks_of(fact), observation};
}

Reason answer_reason(const Position& position, Move reply) {
    const auto facts = virtues_of(position, reply);
    if (facts.empty())
        return {"answer", say("answer.plain", {{"side", name(position.to_move())}, {"move", to_text(reply)}})};
    // A block only answers a threat; what matters is what else it does.
    const bool blocks = facts[0].motif == Motif::blocks_mill;
    if (blocks && facts.size() == 1)
        return {"answer", say("answer.block", {{"side", name(position.to_move())}, {"move", to_text(reply)}})};
    Reason reason = observed(blocks ? "answer.block-and" : "answer.which", {position, reply, facts[blocks]});
    reason.marks = {.warning_lines = facts[blocks].lines};
    return reason;
}

Reason payoff_reason(const Payoff& payoff, int moves_told) {
    const Position end = payoff.end();
    const Side side = payoff.side();
    const Move last = payoff.line.back();
    const Lines mills = mills_closed(end.men(side), {Point::none, last.to});
    const bool blockade = !last.captures();
    const bool deep = payoff.moves() > longest_visible;
    const std::string kind =
        std::string(deep ? "deep" : certainty_names[payoff.certainty]) + (blockade ? "-blockade" : "-capture");
    return {.kind = kind,
            .text = say_of("payoff", kind,
                           {{"side", name(side)},
                            {"other", name(opponent(side))},
                            {"count", payoff.moves() - moves_told},
                            {"line", blockade ? "" : line_text(mills.front())}}),
            .payoff = payoff};
}

}  // namespace millwright
