#include "commentary/reason_text.hpp"

#include "notation/notation.hpp"
#include "support/overloaded.hpp"

namespace millwright {
namespace {

using namespace reason;

struct Worded {
    std::string kind, text;
    PointSet points;  // all that the text names
    Marks marks;
};

PointSet points_of_move(Move move) { return PointSet(move.from) | move.to | move.capture; }

std::string_view sentence_for(const Observed& observed) {
    const bool follows = observed.earlier.exists();
    switch (observed.role) {
    case Role::first:
    case Role::fault: break;
    case Role::sole:
        return observed.observation.fact.motif == Motif::takes_junction ? "reason.junction" : "reason.first";
    case Role::further: return "reason.further";
    case Role::better: return "reason.better-which";
    case Role::winning:
        return observed.observation.fact.traits().force == Force::ending ? "reason.win-at-once"
                                                                         : "reason.winning-which";
    case Role::prepared: return "reason.prepares";
    case Role::reply: return follows ? "answer.after-which" : "answer.which";
    case Role::blocking_reply: return follows ? "answer.after-block-and" : "answer.block-and";
    case Role::saving_reply: return follows ? "answer.saves-which" : "answer.which";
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
    case Role::saving_reply: marks.dangers |= PointSet(move.to) | move.capture; return as_warning(marks);
    case Role::prepared: marks.threats |= move.to; return marks;
    default: return marks;
    }
}

Worded worded(const Observed& observed) {
    const Observation& seen = observed.observation;
    const std::string earlier = observed.earlier.exists() ? to_text(observed.earlier) : "";
    return {std::string(motif_names[seen.fact.motif]),
            say(sentence_for(observed), {{"move", subject_of(seen)},
                                         {"earlier", earlier},
                                         {"side", name(seen.position.to_move())},
                                         {"clause", clause_of(seen)}}),
            points_in(seen) | points_of_move(observed.earlier), marks_for(observed)};
}

Worded worded(const Consequence& consequence) {
    const Payoff& payoff = consequence.payoff;
    const std::string kind = payoff.line.back().captures() ? "forced-capture" : "forced-blockade";
    const int untold = payoff.moves() - consequence.moves_told;
    if (untold <= 0) return {kind, ""};
    return {kind, say_of("payoff", kind,
                         {{"side", name(payoff.side())}, {"other", name(opponent(payoff.side()))}, {"count", untold}})};
}

Worded worded(const Planned& planned) {
    const Plan& plan = planned.plan;
    const bool names_mill = plan.means == Means::mill || plan.means == Means::free_mill ||
                            plan.means == Means::running_mill || plan.means == Means::walk;
    const bool names_fork = plan.means == Means::fork || plan.means == Means::later_fork;
    Marks marks{.threats = names_fork ? PointSet(plan.point) : plan.means == Means::chain ? plan.points : PointSet()};
    if (names_mill) marks.lines = {plan.mill};
    const std::string clause = say_of("plan", means_names[plan.means],
                                      {{"side", name(plan.side)},
                                       {"other", name(opponent(plan.side))},
                                       {"point", name(plan.point)},
                                       {"points", listed(plan.points)},
                                       {"line", line_text(plan.mill)},
                                       {"count", plan.room.other},
                                       {"more", plan.room.own}});
    return {"plan-" + std::string(means_names[plan.means]),
            planned.earlier.exists() ? say("reason.after", {{"move", to_text(planned.earlier)}, {"clause", clause}})
                                     : say("reason.then", {{"clause", clause}}),
            marks.threats | points_of(marks.lines) | points_of_move(planned.earlier),
            planned.is_own ? marks : as_warning(marks)};
}

Worded worded(const PlainReply& reply) {
    const bool follows = reply.earlier.exists();
    const std::string_view key = !follows       ? (reply.blocks ? "answer.block" : "answer.plain")
                                 : reply.saves  ? "answer.saves"
                                 : reply.blocks ? "answer.after-block"
                                                : "answer.after";
    return {"answer",
            say(key, {{"side", name(reply.side)},
                      {"move", to_text(reply.move)},
                      {"earlier", follows ? to_text(reply.earlier) : ""}}),
            points_of_move(reply.move) | points_of_move(reply.earlier),
            {.dangers = reply.move.to}};
}

Worded worded(const PlainBetter& better) {
    return {"better", say(better.wins ? "reason.winning" : "reason.better", {{"move", to_text(better.move)}}),
            points_of_move(better.move)};
}

Worded worded(const Parries& parries) {
    const bool names_reply = parries.parry == Parry::no_time || parries.parry == Parry::answer;
    const Move reply = names_reply ? parries.reply : Move();
    const std::string clause = say_of("parry", parry_names[parries.parry],
                                      {{"other", name(parries.other)},
                                       {"points", listed(parries.points)},
                                       {"line", line_text(parries.points)},
                                       {"reply", reply.exists() ? to_text(reply) : ""},
                                       {"answer", parries.answer.exists() ? to_text(parries.answer) : ""},
                                       {"count", parries.room.own},
                                       {"theirs", parries.room.other}});
    Marks marks{.threats = parries.answer.to, .dangers = reply.to};
    if (parries.parry == Parry::stays) marks.points = parries.points;
    if (parries.parry == Parry::no_time) marks.threats = parries.points;
    if (parries.parry == Parry::enters_line) marks.warning_lines = {parries.points};
    return {std::string(parry_names[parries.parry]),
            say(parries.is_better ? "reason.better-which" : "reason.first",
                {{"move", to_text(parries.move)}, {"clause", clause}}),
            parries.points | points_of_move(parries.move) | points_of_move(reply) | points_of_move(parries.answer),
            marks};
}

Worded worded(const LetsIn& opening) {
    return {"lets-in",
            say("reason.lets-in",
                {{"move", to_text(opening.move)}, {"other", name(opening.other)}, {"point", name(opening.move.from)}}),
            points_of_move(opening.move),
            {.dangers = opening.move.from}};
}

Worded worded(const EitherWay& loss) { return {"either-way", say("reason.either-way", {{"side", name(loss.taker)}})}; }

// "the fork f6", "the threat c4", or just the move.
std::string sting_of(const Position& position, Move reply) {
    if (shows(position, reply, Motif::fork)) return say("sting.fork", {{"move", to_text(reply)}});
    return makes_a_threat(position, reply) ? say("sting.threat", {{"move", to_text(reply)}}) : to_text(reply);
}

Worded worded(const Refuted& refuted) {
    const Position next = after(refuted.position, refuted.move);
    const Args args{{"move", to_text(refuted.move)},
                    {"point", name(refuted.move.to)},
                    {"other", name(next.to_move())},
                    {"reply", sting_of(next, refuted.reply)}};
    Marks marks{.dangers = PointSet(refuted.move.to) | refuted.reply.to};
    if (refuted.lure == Lure::block)
        marks.warning_lines = Camp(refuted.position, next.to_move()).lines_closing_at(refuted.move.to);
    return {"refuted-" + std::string(lure_names[refuted.lure]),
            refuted.value == Value::loss ? say_of("loses", lure_names[refuted.lure], args)
                                         : say_of("draws", lure_names[refuted.lure], args),
            points_of_move(refuted.move) | points_of_move(refuted.reply), marks};
}

Worded worded(const Guards& guards) {
    return {"guards",
            say_of("guards", value_names[guards.value], {{"points", listed(guards.men)}, {"count", guards.men.size()}}),
            guards.men,
            {.points = guards.men}};
}

Worded worded(const WillFly& flight) {
    return {"lets-fly",
            say(flight.threats.any() ? "reason.will-fly-and-close" : "reason.will-fly",
                {{"side", name(flight.side)}, {"points", listed(flight.threats, Conjunction::either)}}),
            flight.threats,
            {.dangers = flight.threats}};
}

Worded worded(const Narrow& narrow) {
    const auto& [safe, replies, natural] = narrow.danger;
    return {
        "danger",
        say(natural.exists() ? "danger.trap" : "danger.narrow", {{"side", name(narrow.side)},
                                                                 {"count", safe},
                                                                 {"all", replies},
                                                                 {"move", natural.exists() ? to_text(natural) : ""}}),
        points_of_move(natural),
        {.dangers = natural.to}};
}

Worded worded(WellFound) { return {"well-found", say("reason.well-found")}; }

Worded worded(const OnlyLegal& only) {
    return {"forced", say("reason.forced", {{"move", to_text(only.move)}}), points_of_move(only.move)};
}
Worded worded(const Sacrifice& offer) { return {"sacrifice", say("reason.sacrifice", {{"other", name(offer.taker)}})}; }

Worded worded(const Zugzwang& bind) {
    return {"zugzwang", say("reason.zugzwang", {{"move", to_text(bind.move)}, {"other", name(bind.sufferer)}}),
            points_of_move(bind.move)};
}

Worded worded(NoShortReason) { return {"estimate", say("reason.no-short")}; }

Worded worded(const KeepsValue& keeps) {
    if (keeps.every_move)
        return {"proven", joined(std::array{say_of("hint.all", value_names[keeps.value]),
                                            keeps.rescue ? detail_of(*keeps.rescue) : ""})};
    return {keeps.keeping == 1 ? "only-move" : "proven",
            joined(std::array{say_of("hint.keeps", value_names[keeps.value],
                                     {{"move", to_text(keeps.move)}, {"count", keeps.keeping}}),
                              keeps.rescue ? detail_of(*keeps.rescue) : ""}),
            points_of_move(keeps.move)};
}

Worded worded(const GameOver& over) { return {"game-over", describe(over.outcome)}; }

Worded worded(const Repeats& repeats) {
    return {"draw-rule", say("reason.repeats", {{"move", to_text(repeats.move)}, {"other", name(repeats.claimer)}}),
            points_of_move(repeats.move)};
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

PointSet points_in(const Reason& reason) { return in_words(reason).points; }

Marks marks_of(const Reasons& reasons) {
    Marks marks;
    for (const Reason& reason : reasons) marks.add(in_words(reason).marks);
    // Where both colours would fall, the trouble is what the text leads with.
    std::erase_if(marks.lines, [&](PointSet line) { return std::ranges::contains(marks.warning_lines, line); });
    marks.threats -= marks.dangers;
    return marks;
}

Reasons within_a_comment(const Reasons& reasons) {
    Reasons kept = reasons;
    // What ends the game, and the better move, always stay.
    const auto spare =
        Overloaded{[](const Narrow&) { return 6; },
                   [](const Refuted& each) { return each.lure == Lure::block || each.lure == Lure::capture ? 2 : 5; },
                   [](const Observed& each) {
                       return each.role == Role::further ? 4 : each.role == Role::saving_reply ? 3 : 0;
                   },
                   [](const Guards&) { return 3; },
                   [](const Consequence&) { return 3; },
                   [](const Sacrifice&) { return 3; },
                   [](const Planned&) { return 1; },
                   [](const auto&) { return 0; }};
    const auto spareness = [&](const Reason& reason) { return std::visit(spare, reason); };
    while (words_of(text_of(kept)).size() > longest_comment) {
        const auto going = std::ranges::max_element(kept.begin() + 1, kept.end(), {}, spareness);
        if (going == kept.end() || spareness(*going) == 0) break;
        kept.erase(going);
    }
    return kept;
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
