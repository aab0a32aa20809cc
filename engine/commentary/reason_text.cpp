#include "commentary/reason_text.hpp"

#include "notation/notation.hpp"

namespace millwright {
namespace {

using namespace reason;

constexpr int longest_visible = 8;  // moves: beyond this, a person cannot be expected to see it coming

struct Worded {
    std::string kind, text;
};

// "closes the mill a7-d7-g7 and takes b4": a clause whose subject is the move.
std::string clause(const Observation& observation) {
    const auto& [position, move, fact] = observation;
    const Position next = after(position, move);
    const Naming naming = fact.traits().naming;
    std::vector<std::string> lines;
    for (const PointSet line : fact.lines) lines.push_back(line_text(line));
    if (naming == Naming::capture && !move.captures()) return say("fact.closes-empty-mill", {{"lines", listed(lines)}});
    const bool counts_lines = naming == Naming::lines || naming == Naming::capture;
    return say_of("fact", motif_names[fact.motif],
                  {{"side", name(position.to_move())},
                   {"other", name(next.to_move())},
                   {"points", listed(fact.points, naming == Naming::choice ? Conjunction::either : Conjunction::all)},
                   {"count", counts_lines ? std::ssize(lines) : fact.points.size()},
                   {"lines", listed(lines)},
                   {"mine", Camp(next, position.to_move()).free_moves()},
                   {"theirs", Camp(next, next.to_move()).free_moves()}});
}

std::string_view sentence_for(const Observed& observed) {
    switch (observed.role) {
    case Role::first: break;
    case Role::sole:
        return observed.observation.fact.motif == Motif::takes_junction ? "reason.junction" : "reason.first";
    case Role::further: return "reason.further";
    case Role::fault: return "reason.this";
    case Role::rival: return "reason.rival";
    case Role::better: return "reason.better-which";
    case Role::reply: return "answer.which";
    case Role::blocking_reply: return "answer.block-and";
    }
    return "reason.first";
}

Worded worded(const Observed& observed) {
    const auto& [position, move, fact] = observed.observation;
    const Move subject = fact.traits().naming == Naming::capture ? move.without_capture() : move;
    return {std::string(motif_names[fact.motif]),
            say(sentence_for(observed), {{"move", to_text(subject)},
                                         {"side", name(position.to_move())},
                                         {"clause", clause(observed.observation)}})};
}

Worded worded(const Consequence& consequence) {
    const Payoff& payoff = consequence.payoff;
    const Side side = payoff.side();
    const Move last = payoff.line.back();
    const std::string kind =
        std::string(payoff.moves() > longest_visible ? "deep" : certainty_names[payoff.certainty]) +
        (last.captures() ? "-capture" : "-blockade");
    const int untold = payoff.moves() - consequence.moves_told;
    if (untold <= 0) return {kind, ""};
    const Lines mills = mills_closed(payoff.end().men(side), {Point::none, last.to});
    const std::string text = say_of("payoff", kind,
                                    {{"side", name(side)},
                                     {"other", name(opponent(side))},
                                     {"count", untold},
                                     {"line", last.captures() ? line_text(mills.front()) : ""}});
    if (!consequence.rival.exists()) return {kind, text};
    return {kind, say("reason.rival-line", {{"move", to_text(consequence.rival)}, {"then", text}})};
}

Worded worded(const PlainReply& reply) {
    return {"answer", say(reply.blocks ? "answer.block" : "answer.plain",
                          {{"side", name(reply.side)}, {"move", to_text(reply.move)}})};
}

Worded worded(const PlainBetter& better) {
    return {"better",
            say(better.gets_there_first ? "reason.better-first" : "reason.better", {{"move", to_text(better.move)}})};
}

Worded worded(const OnlyLegal& only) { return {"forced", say("reason.forced", {{"move", to_text(only.move)}})}; }
Worded worded(const Quiet& quiet) { return {"quiet", say("reason.quiet", {{"move", to_text(quiet.move)}})}; }
Worded worded(const Sacrifice& offer) { return {"sacrifice", say("reason.sacrifice", {{"other", name(offer.taker)}})}; }

Worded worded(const Zugzwang& bind) {
    return {"zugzwang", say("reason.zugzwang", {{"move", to_text(bind.move)}, {"other", name(bind.sufferer)}})};
}

Worded worded(const Cramped& cramped) {
    return {"room", say("reason.room", {{"side", name(cramped.side)},
                                        {"count", cramped.moves_on},
                                        {"mine", cramped.own_free_moves},
                                        {"theirs", cramped.other_free_moves}})};
}

Worded worded(NoShortReason) { return {"estimate", say("reason.no-short")}; }
Worded worded(NoShortCause) { return {"deep", say("reason.no-cause")}; }

Worded worded(const KeepsValue& keeps) {
    if (keeps.every_move)
        return {"proven", joined(std::array{say_of("hint.all", value_names[keeps.value]),
                                            keeps.rescue ? detail_of(*keeps.rescue) : ""})};
    return {keeps.keeping == 1 ? "only-move" : "proven",
            joined(std::array{say_of("hint.keeps", value_names[keeps.value],
                                     {{"move", to_text(keeps.move)}, {"count", keeps.keeping}}),
                              keeps.rescue ? detail_of(*keeps.rescue) : ""})};
}

Worded worded(const GameOver& over) { return {"game-over", describe(over.outcome)}; }

Worded worded(const Repeats& repeats) {
    return {"draw-rule", say("reason.repeats", {{"move", to_text(repeats.move)}, {"other", name(repeats.claimer)}})};
}

Worded worded(const Rescued& rescued) {
    return {"draw-rule", joined(std::array{verdict_of(rescued.outlook) + ".", detail_of(rescued.outlook)})};
}

Worded worded(const ValueLost& lost) {
    return {"value-lost", say(!lost.left ? "keep.no-win" : lost.left == Value::loss ? "keep.loss" : "keep.draw")};
}

Worded worded(WrongMan) { return {"wrong-man", say("attempt.wrong-man")}; }

Worded worded(const OutOfReach& missed) {
    const auto& [aim, moves] = missed.target;
    return {"out-of-reach", moves == 1 ? say_of("attempt.not-now", aim_names[aim])
                                       : say_of("attempt.out-of-reach", aim_names[aim], {{"count", moves - 1}})};
}

Worded worded(const Slower& slower) {
    return {"slower", say_of("attempt.slower", aim_names[slower.target.aim],
                             {{"moves", slower.moves}, {"count", slower.target.moves}})};
}

Worded worded(const Inescapable& bind) {
    return {"proven", say_of("puzzle.forced", aim_names[bind.aim], {{"other", name(bind.defender)}})};
}

Worded in_words(const Reason& reason) {
    return std::visit([](const auto& each) { return worded(each); }, reason);
}

}  // namespace

std::string text_of(const Reason& reason) { return in_words(reason).text; }
std::string kind_of(const Reason& reason) { return in_words(reason).kind; }

std::string text_of(const Reasons& reasons) {
    std::vector<std::string> sentences;
    for (const Reason& reason : reasons) sentences.push_back(text_of(reason));
    return joined(sentences);
}

Marks marks_of(const Fact& fact) {
    switch (fact.traits().light) {
    case Light::own_lines: break;
    case Light::enemy_lines: return {.warning_lines = fact.lines};
    case Light::own_threat: return {.threats = fact.points, .lines = fact.lines};
    case Light::enemy_threat: return {.threats = fact.points, .warning_lines = fact.lines};
    case Light::men: return {.points = fact.points};
    }
    return {.lines = fact.lines};
}

// One story on the board at a time: a rival is never lit, and the better move only if nothing comes before it.
Marks marks_of(const Reasons& reasons) {
    Marks marks;
    for (const Reason& reason : reasons) {
        const auto* observed = std::get_if<Observed>(&reason);
        if (!observed || observed->role == Role::rival) continue;
        const Fact& fact = observed->observation.fact;
        if (observed->role == Role::reply || observed->role == Role::blocking_reply)
            marks.add({.warning_lines = fact.lines});
        else if (observed->role != Role::better || &reason == reasons.data())
            marks.add(marks_of(fact));
    }
    return marks;
}

std::string verdict_of(const Outlook& outlook) {
    return outlook.winner() ? say("outlook.wins", {{"side", name(*outlook.winner())}}) : say("outlook.draw");
}

std::string detail_of(const Outlook& outlook) {
    const auto winner = outlook.winner();
    if (!winner || outlook.distance.value_or(0) == 0) return {};
    return say(outlook.rescued ? "outlook.rescued" : "outlook.distance",
               {{"winner", name(*winner)}, {"loser", name(opponent(*winner))}, {"count", *outlook.distance}});
}

}  // namespace millwright
