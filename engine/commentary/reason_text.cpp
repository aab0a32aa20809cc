#include "commentary/reason_text.hpp"

#include "commentary/evidence_text.hpp"

namespace millwright {
namespace {

using namespace reason;

struct Worded {
    std::string kind, text;
    PointSet points;  // all that the text names
    Marks marks;
};

PointSet points_of_move(Move move) { return PointSet(move.from) | move.to | move.capture; }

std::string text_if_any(Move move) { return move.exists() ? in_words(move) : ""; }

Key sentence_for(const Observed& observed) {
    switch (observed.role) {
    case Role::first: break;
    case Role::sole:
        return observed.observation.fact.motif == Motif::takes_junction ? "reason.junction"_key : "reason.first"_key;
    case Role::further: return "reason.further";
    case Role::winning: return "reason.win-at-once";
    case Role::reply: return "answer.which";
    case Role::blocking_reply: return "answer.block-and";
    }
    return "reason.first";
}

Worded worded(const Observed& observed) {
    const Observation& seen = observed.observation;
    Marks marks = marks_of(seen.fact);
    if (observed.role >= Role::reply) marks.points |= points_of_move(seen.move);
    return {std::string(motif_names[seen.fact.motif]),
            say(sentence_for(observed),
                {{"move", subject_of(seen)},
                 {"side", seen.position.to_move()},
                 {"clause", observed.role <= Role::further ? clause_of(seen) : brief_clause_of(seen)}}),
            points_in(seen), observed.role >= Role::reply ? as_warning(marks) : marks};
}

Worded worded(const Consequence& consequence) {
    const Payoff& payoff = consequence.payoff;
    const std::string kind = payoff.line.back().captures() ? "forced-capture" : "forced-blockade";
    const int untold = payoff.moves() - consequence.moves_told;
    if (untold <= 0) return {kind, ""};
    return {kind, say(payoff.forced == Aim::win ? "payoff.forced-win"_key : "payoff.forced-capture"_key,
                      {{"side", payoff.side()}, {"other", opponent(payoff.side())}, {"count", untold}})};
}

Worded worded(const PlainReply& reply) {
    return {"answer",
            say(reply.blocks ? "answer.block"_key : "answer.plain"_key, {{"side", reply.side}, {"move", reply.move}}),
            points_of_move(reply.move),
            {.dangers = points_of_move(reply.move)}};
}

Worded worded(const Compared& compared) {
    const Evidence& evidence = compared.evidence;
    const auto [text, marks] = comment_on(evidence, compared.tells_the_better);
    PointSet points = marks.lit() | points_of_move(evidence.played.front());
    if (compared.tells_the_better) points |= points_of_move(evidence.better.front());
    for (const Arrow& arrow : marks.arrows) points |= points_of_move(arrow.move);
    return {std::string(evidence.basis == Basis::none ? "link" : concept_names[evidence.kind]), text, points, marks};
}

Worded worded(const Deep& deep) {
    return {"deep",
            say(deep.awaits_tables   ? "reason.awaits-tables"_key
                : deep.follows_links ? "reason.deep-outcome"_key
                : deep.is_proven     ? "reason.deep"_key
                                     : "reason.unseen"_key,
                {{"move", deep.better}}),
            points_of_move(deep.better)};
}

Worded worded(const PlainBetter& better) {
    return {"better", say(better.wins ? "reason.winning"_key : "reason.better"_key, {{"move", better.move}}),
            points_of_move(better.move)};
}

Worded worded(const Refuted& refuted) {
    const Args args{{"move", refuted.move}, {"point", refuted.move.to}, {"other", refuted.other}};
    return {"refuted-" + std::string(tempting_move_names[refuted.tempting]),
            refuted.value == Value::loss ? say_of({"loses", tempting_move_names}, refuted.tempting, args)
                                         : say_of({"draws", tempting_move_names}, refuted.tempting, args),
            points_of_move(refuted.move),
            {.arrows = {{refuted.move, opponent(refuted.other), ArrowKind::mistake}}}};
}

Worded worded(const WillFly& flight) {
    return {"lets-fly",
            say(flight.threats.any() ? "reason.will-fly-and-close"_key : "reason.will-fly"_key,
                {{"side", flight.side}, {"points", listed(flight.threats, Conjunction::either)}}),
            flight.threats,
            {.dangers = flight.threats}};
}

Worded worded(const Narrow& narrow) {
    const auto& [safe, replies, natural, risk] = narrow.danger;
    return {"danger",
            say(narrow.value == Value::win ? "danger.slippery"_key
                : natural.exists()         ? "danger.trap"_key
                                           : "danger.narrow"_key,
                {{"side", narrow.side}, {"count", safe}, {"all", replies}, {"move", text_if_any(natural)}}),
            points_of_move(natural),
            {.dangers = points_of_move(natural)}};
}

Worded worded(const Resists& it) {
    return {"resists",
            say(it.is_longest ? "reason.resists-longest"_key : "reason.resists"_key,
                {{"move", it.move}, {"other", it.winner}, {"count", it.moves}}),
            points_of_move(it.move)};
}

Worded worded(const Swindle& it) {
    return {"swindle",
            say("reason.swindle", {{"other", it.winner}, {"reply", it.reply}, {"answer", it.answer}}),
            points_of_move(it.reply) | points_of_move(it.answer),
            {.threats = points_of_move(it.answer), .dangers = points_of_move(it.reply)}};
}

Worded worded(const VainBlock& it) {
    return {"vain-block",
            say("reason.vain-block", {{"other", it.other}, {"point", it.point}}),
            it.point,
            {.dangers = it.point}};
}

Worded worded(const Concedes& mill) {
    return {"concedes",
            say("reason.concedes", {{"other", mill.other}, {"points", listed(mill.threats, Conjunction::either)}}),
            mill.threats,
            {.dangers = mill.threats}};
}

Worded worded(const Unstoppable& mill) {
    return {"unstoppable",
            say("reason.unstoppable", {{"other", mill.side}, {"points", listed(mill.threats, Conjunction::either)}}),
            mill.threats,
            {.dangers = mill.threats}};
}

Worded worded(WellFound) { return {"well-found", say("reason.well-found")}; }

Worded worded(const OnlyLegal& only) {
    return {"forced", say("reason.forced", {{"move", only.move}}), points_of_move(only.move)};
}
Worded worded(const Sacrifice& offer) { return {"sacrifice", say("reason.sacrifice", {{"other", offer.taker}})}; }

Worded worded(const Zugzwang& bind) {
    return {"zugzwang",
            say(bind.move.exists() ? "reason.zugzwang"_key : "reason.also-zugzwang"_key,
                {{"move", text_if_any(bind.move)}, {"other", bind.sufferer}}),
            points_of_move(bind.move)};
}

Worded worded(NoShortReason) { return {"estimate", say("reason.no-short")}; }

Worded worded(const KeepsValue& keeps) {
    if (keeps.every_move) return {"proven", say_of({"hint.all", value_names, {Value::loss}}, keeps.value)};
    return {keeps.keeping == 1 ? "only-move" : "proven",
            say_of({"hint.keeps", value_names}, keeps.value, {{"move", keeps.move}, {"count", keeps.keeping}}),
            points_of_move(keeps.move)};
}

Worded worded(const GameOver& over) { return {"game-over", describe(over.outcome)}; }

Worded worded(const AllowsDraw& it) {
    return {"draw-rule",
            say_of({"allows-draw", ending_names, is_a_draw_rule}, it.rule, {{"move", it.move}, {"other", it.claimer}}),
            points_of_move(it.move),
            {.dangers = points_of_move(it.move)}};
}

Worded worded(const PassesUpDraw& it) {
    const Args args{{"move", it.move}};
    return {"draw-rule",
            it.at_once ? say_of({"draws-at-once", ending_names, is_a_draw_rule}, it.rule, args)
                       : say_of({"draws-later", ending_names, is_a_draw_rule}, it.rule, args),
            points_of_move(it.move)};
}

Worded worded(const DrawRule& it) { return {"draw-rule", rule_text(it.outlook)}; }

Worded worded(const Harder& it) {
    return {"harder",
            say_of({"harder", value_names, {Value::loss}}, it.value,
                   {{"reply", it.reply}, {"side", it.side}, {"count", it.danger.safe}, {"all", it.danger.replies}}),
            points_of_move(it.reply),
            {.dangers = points_of_move(it.reply)}};
}

Worded worded(const Delays& it) { return {"harder", say("reason.delays", {{"side", it.side}, {"number", it.moves}})}; }

Worded worded(const ValueLost& lost) {
    return {"value-lost", say(!lost.left                 ? "keep.no-win"_key
                              : lost.left == Value::loss ? "keep.loss"_key
                                                         : "keep.draw"_key)};
}

Worded worded(WrongMan) { return {"wrong-man", say("attempt.wrong-man")}; }

Worded worded(const OutOfReach& missed) {
    const auto& [aim, moves] = missed.target;
    return {"out-of-reach", moves == 1 ? say_of({"attempt.not-now", aim_names}, aim)
                                       : say_of({"attempt.out-of-reach", aim_names}, aim, {{"count", moves - 1}})};
}

Worded worded(const Slower& slower) {
    return {"slower", say_of({"attempt.slower", aim_names}, slower.target.aim,
                             {{"moves", slower.moves}, {"count", slower.target.moves}})};
}

Worded worded(const Inescapable& bind) {
    return {"proven", say_of({"puzzle.forced", aim_names}, bind.aim, {{"other", bind.defender}})};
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

PointSet points_in(const Reason& reason) { return in_words(reason).points; }

Marks marks_of(const Reasons& reasons) {
    Marks marks;
    for (const Reason& reason : reasons) marks.add(in_words(reason).marks);
    // Where both colours would fall, the trouble is what the text leads with.
    std::erase_if(marks.lines, [&](PointSet line) { return std::ranges::contains(marks.warning_lines, line); });
    marks.threats -= marks.dangers;
    return marks;
}

std::string verdict_of(const Outlook& outlook) {
    return outlook.winner() ? say("outlook.wins", {{"side", *outlook.winner()}}) : say("outlook.draw");
}

std::string distance_text(Side winner, int moves) {
    if (moves == 0) return {};
    return say("outlook.distance", {{"winner", winner}, {"loser", opponent(winner)}, {"count", moves}});
}

std::string rule_text(const Outlook& outlook) {
    const auto winner = outlook.winner_in_theory();
    if (!winner || !outlook.rule) return {};
    const Args args{{"winner", *winner}, {"loser", opponent(*winner)}};
    return outlook.is_proven() ? say_of({"rule-draws", ending_names, is_a_draw_rule}, *outlook.rule, args)
                               : say_of({"rule-may-draw", ending_names, is_a_draw_rule}, *outlook.rule, args);
}

}  // namespace millwright
