#include "commentary/reason_text.hpp"

#include "commentary/wording.hpp"

namespace millwright {
namespace {

using namespace reason;
using millwright::worded;

Key sentence_for(const Observed& observed) {
    const bool follows = observed.earlier.exists();
    switch (observed.role) {
    case Role::first:
    case Role::fault: break;
    case Role::sole:
        return observed.observation.fact.motif == Motif::takes_junction ? "reason.junction"_key : "reason.first"_key;
    case Role::further: return "reason.further";
    case Role::better: return "reason.better-which";
    case Role::winning:
        return observed.observation.fact.traits().force == Force::ending ? "reason.win-at-once"_key
                                                                         : "reason.winning-which"_key;
    case Role::prepared: return follows ? "reason.prepares"_key : "reason.also-prepares"_key;
    case Role::follow_up: return "reason.better-followed";
    case Role::winning_follow_up: return "reason.winning-followed";
    case Role::invited_reply: return "answer.invited-which";
    case Role::outbid_reply: return "answer.outbid-which";
    case Role::reply: return follows ? "answer.after-which"_key : "answer.which"_key;
    case Role::blocking_reply: return follows ? "answer.after-block-and"_key : "answer.block-and"_key;
    case Role::saving_reply: return follows ? "answer.saves-which"_key : "answer.which"_key;
    }
    return "reason.first";
}

Marks marks_for(const Observed& observed) {
    const auto& [position, move, fact] = observed.observation;
    Marks marks = marks_of(fact);
    switch (observed.role) {
    case Role::fault: return fact.motif == Motif::misses_mill ? marks : as_warning(marks);
    case Role::reply:
    case Role::blocking_reply:
    case Role::invited_reply:
    case Role::outbid_reply:
    case Role::saving_reply: marks.dangers |= points_of_move(move); return as_warning(marks);
    case Role::follow_up:
    case Role::winning_follow_up:
    case Role::prepared: marks.threats |= points_of_move(move); return marks;
    default: return marks;
    }
}

Worded worded(const Observed& observed) {
    const Observation& seen = observed.observation;
    const std::string earlier = text_if_any(observed.earlier);
    return {std::string(motif_names[seen.fact.motif]),
            say(sentence_for(observed),
                {{"move", subject_of(seen)},
                 {"earlier", earlier},
                 {"side", seen.position.to_move()},
                 {"clause", observed.role <= Role::further ? clause_of(seen) : brief_clause_of(seen)}}),
            points_in(seen) | points_of_move(observed.earlier), marks_for(observed)};
}

Worded worded(const Consequence& consequence) {
    const Payoff& payoff = consequence.payoff;
    const std::string kind = payoff.line.back().captures() ? "forced-capture" : "forced-blockade";
    const int untold = payoff.moves() - consequence.moves_told;
    if (untold <= 0) return {kind, ""};
    return {kind, say(payoff.forced == Aim::win ? "payoff.forced-win"_key : "payoff.forced-capture"_key,
                      {{"side", payoff.side()}, {"other", opponent(payoff.side())}, {"count", untold}})};
}

Key sentence_for(const PlainReply& reply) {
    const bool follows = reply.earlier.exists();
    switch (reply.role) {
    case Role::invited_reply: return "answer.invited";
    case Role::outbid_reply: return "answer.outbid";
    case Role::blocking_reply: return follows ? "answer.after-block"_key : "answer.block"_key;
    case Role::saving_reply: return follows ? "answer.saves"_key : "answer.plain"_key;
    default: return follows ? "answer.after"_key : "answer.plain"_key;
    }
}

Worded worded(const PlainReply& reply) {
    return {
        "answer",
        say(sentence_for(reply), {{"side", reply.side}, {"move", reply.move}, {"earlier", text_if_any(reply.earlier)}}),
        points_of_move(reply.move) | points_of_move(reply.earlier),
        {.dangers = points_of_move(reply.move)}};
}

Worded worded(const PlainBetter& better) {
    return {"better", say(better.wins ? "reason.winning"_key : "reason.better"_key, {{"move", better.move}}),
            points_of_move(better.move)};
}

Worded worded(const LetsIn& opening) {
    return {"lets-in",
            say("reason.lets-in", {{"move", opening.move}, {"other", opening.other}, {"point", opening.move.from}}),
            points_of_move(opening.move),
            {.dangers = opening.move.from}};
}

Worded worded(const LetsOut& out) {
    return {"lets-out",
            say("reason.lets-out",
                {{"move", out.move}, {"other", out.other}, {"line", line_text(out.mill)}, {"reply", out.opening}}),
            points_of_move(out.move) | out.mill | points_of_move(out.opening),
            {.dangers = points_of_move(out.opening), .warning_lines = {out.mill}}};
}

Worded worded(const Cramps& it) {
    return {"cramps",
            say(it.forces ? "reason.cramps-by-threat"_key : "reason.cramps"_key, {{"move", it.move},
                                                                                  {"reply", it.reply},
                                                                                  {"side", it.side},
                                                                                  {"other", opponent(it.side)},
                                                                                  {"count", it.room.own},
                                                                                  {"more", it.room.other}}),
            points_of_move(it.move) | points_of_move(it.reply),
            {.dangers = points_of_move(it.reply)}};
}

Worded worded(const Foiled& it) {
    const Key key = it.parry == Parry::locks     ? "foiled.locks"_key
                    : it.parry == Parry::watches ? "foiled.watches"_key
                                                 : "foiled.enters"_key;
    return {
        "foiled",
        say(key,
            {{"move", it.move}, {"other", it.other}, {"line", line_text(it.mill)}, {"entry", text_if_any(it.entry)}}),
        points_of_move(it.move) | it.mill | points_of_move(it.entry),
        {.dangers = points_of_move(it.entry), .lines = {it.mill}}};
}

Worded worded(const CanWait& mill) {
    return {"can-wait", say("reason.can-wait", {{"move", mill.move}, {"other", mill.other}}),
            points_of_move(mill.move)};
}

Worded worded(const OnlySuch& only) {
    return {"only-such", only.value == Value::win ? say_of({"only-wins", trait_names}, only.trait)
                                                  : say_of({"only-holds", trait_names}, only.trait)};
}

Worded worded(const EitherWay& loss) {
    if (loss.fork == Point::none) return {"either-way", say("reason.either-way", {{"side", loss.taker}})};
    return {"either-way",
            say("reason.either-way-fork", {{"side", loss.taker}, {"point", loss.fork}}),
            loss.fork,
            {.dangers = loss.fork}};
}

// "the fork f6", "the threat c4", or just the move.
std::string sting_of(const Position& position, Move reply) {
    if (const auto fork = fact_about(position, reply, Motif::fork);
        fork && (fork->points - SideView(position, position.to_move()).threats()).several())
        return say("sting.fork", {{"move", reply}});
    if (const auto lock = fact_about(position, reply, Motif::locks_mill))
        return say("sting.lock", {{"move", reply}, {"other", opponent(position.to_move())}});
    if (!reply.captures() && !makes_a_threat(position, reply) && shows(position, reply, Motif::blocks_mill))
        return say("sting.block", {{"move", reply}});
    return makes_a_threat(position, reply) ? say("sting.threat", {{"move", reply}}) : in_words(reply);
}

Worded worded(const Refuted& refuted) {
    const Position next = after(refuted.position, refuted.move);
    const Args args{{"move", refuted.move},
                    {"point", refuted.move.to},
                    {"other", next.to_move()},
                    {"reply", sting_of(next, refuted.reply)}};
    Marks marks{.dangers = points_of_move(refuted.move) | points_of_move(refuted.reply)};
    if (refuted.tempting == TemptingMove::block)
        marks.warning_lines = SideView(refuted.position, next.to_move()).lines_closing_at(refuted.move.to);
    return {"refuted-" + std::string(tempting_move_names[refuted.tempting]),
            refuted.value == Value::loss ? say_of({"loses", tempting_move_names}, refuted.tempting, args)
                                         : say_of({"draws", tempting_move_names}, refuted.tempting, args),
            points_of_move(refuted.move) | points_of_move(refuted.reply), marks};
}

Worded worded(const Guards& guards) {
    return {"guards",
            say_of({"guards", value_names, {Value::loss}}, guards.value,
                   {{"points", listed(guards.men)}, {"count", guards.men.size()}}),
            guards.men,
            {.points = guards.men}};
}

Worded worded(const WillFly& flight) {
    return {"lets-fly",
            say(flight.threats.any() ? "reason.will-fly-and-close"_key : "reason.will-fly"_key,
                {{"side", flight.side}, {"points", listed(flight.threats, Conjunction::either)}}),
            flight.threats,
            {.dangers = flight.threats}};
}

Worded worded(const Narrow& narrow) {
    const auto& [safe, replies, natural] = narrow.danger;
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
    return {
        "swindle",
        say("reason.swindle",
            {{"other", it.winner}, {"reply", it.reply}, {"answer", sting_of(after(it.position, it.reply), it.answer)}}),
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
