#include "commentary/evidence_text.hpp"

#include "commentary/answer_text.hpp"
#include "commentary/fact_text.hpp"

namespace millwright {
namespace {

bool names_the_mill(const Evidence& evidence) {
    const auto& link = evidence.link(evidence.focus);
    return evidence.mill.any() && !(link && link->points == evidence.mill);
}

constexpr bool is_about_the_reply(LinkKind kind) {
    return kind >= LinkKind::idle_threat && kind <= LinkKind::allows_defence;
}
bool tells_the_reply(const std::optional<Link>& link) { return link && is_about_the_reply(link->kind); }

// With what it does, if that is worth a word.
Caption told_reply(const Link& link, const Evidence& evidence) {
    const Position next = after(evidence.start, evidence.played.front());
    const Reason does = reply_reason(next, evidence.reply);
    const Observation* seen = observation_in(does);
    const Args args{{"move", evidence.played.front()},
                    {"other", opponent(evidence.mover())},
                    {"points", listed(link.points)},
                    {"reply", seen ? subject_of(*seen) : in_words(evidence.reply)},
                    {"clause", seen ? brief_clause_of(*seen) : ""}};
    if (!seen) return {say_of({"link", link_names}, link.kind, args)};
    const bool draws_the_last_man =
        link.kind == LinkKind::allows_reply && seen->fact.motif == Motif::threat && next.in_hand(evidence.mover()) == 1;
    return {joined(std::array{say_of({"reply", link_names, is_about_the_reply}, link.kind, args),
                              draws_the_last_man ? say("reply.last-man", {{"side", evidence.mover()}}) : ""}),
            marks_of(seen->fact)};
}

// `follows` the sentence that names the move.
std::string said_of(Key key, const Evidence& evidence, bool follows = false) {
    const Moves& line = evidence.line(evidence.focus);
    const std::string reply = evidence.names_reply ? in_words(line[1]) : "";
    const bool adds_the_reply = evidence.names_reply && !tells_the_reply(evidence.fault);
    const Position next = after(evidence.start, line[0]);
    const Key answer = !evidence.names_reply || evidence.kind == Concept::fork ? "evidence.answer"_key
                       : shows(next, line[1], Motif::fork)                     ? "evidence.fork"_key
                       : makes_a_threat(next, line[1])                         ? "evidence.threat"_key
                                                                               : "evidence.answer"_key;
    const Key moves = adds_the_reply ? follows ? "evidence.reply"_key : "evidence.answered"_key
                      : follows      ? "evidence.that"_key
                                     : "evidence.move"_key;
    const auto of_the_mill = [&](Key phrase) {
        return names_the_mill(evidence) ? " " + say(phrase, {{"line", line_text(evidence.mill)}}) : "";
    };
    return say(key, {{"move", line[0]},
                     {"reply", reply},
                     {"moves", say(moves, {{"move", line[0]},
                                           {"reply", say(answer, {{"move", reply}, {"side", next.to_move()}})}})},
                     {"where", of_the_mill("evidence.where")},
                     {"with", of_the_mill("evidence.with")},
                     {"played", evidence.line(other_than(evidence.focus)).front()},
                     {"mover", evidence.mover()},
                     {"side", evidence.side},
                     {"other", opponent(evidence.side)}});
}

Caption told(const Link& link, const Evidence& evidence) {
    if (tells_the_reply(link)) return told_reply(link, evidence);
    const Move move = evidence.line(link.branch()).front();
    const bool is_a_silent_threat =
        makes_a_threat(evidence.start, move) && !makes_a_threat(evidence.start, evidence.played.front());
    const std::string better = is_a_silent_threat ? say("evidence.own-threat", {{"move", move}}) : in_words(move);
    const auto seen = evidence.observed(link);
    if (seen || link.kind == LinkKind::meets) {
        const bool is_later = link.kind == LinkKind::meets;
        const Args args{{"better", better},
                        {"reply", is_later ? in_words(evidence.rejoinder[0]) : ""},
                        {"move", seen ? subject_of(*seen) : in_words(evidence.rejoinder[1])},
                        {"clause", seen ? brief_clause_of(*seen) : ""}};
        Marks marks = seen ? marks_of(seen->fact) : Marks();
        for (const Move each : is_later ? evidence.rejoinder : Moves())
            marks.points |= PointSet(each.from) | each.to | each.capture;
        return {seen && is_later ? say("reply.meets", args) : say_of({"link", link_names}, link.kind, args), marks};
    }
    std::string duty;
    for (const ManJob& job : link.kind == LinkKind::leaves_job && !move.places() ? jobs_of(evidence.start, move.from)
                                                                                 : std::vector<ManJob>())
        if (job.points == link.points) duty = clause_of(job, evidence.mover());
    const auto exits = [&](Move each) { return (neighbours(each.to) & after(evidence.start, each).empty()).size(); };
    const Marks marks = link.is_about_a_line() ? Marks{.lines = {link.points}} : Marks{.points = link.points};
    return {say_of({"link", link_names}, link.kind,
                   {{"move", move},
                    {"better", better},
                    {"played", evidence.played.front().to},
                    {"clause", duty},
                    {"more", exits(move)},
                    {"fewer", exits(evidence.played.front())},
                    {"reply", evidence.reply},
                    {"taken", move.captures() ? in_words(move.capture) : ""},
                    {"side", evidence.mover()},
                    {"other", opponent(evidence.mover())},
                    {"count", link.kind == LinkKind::stranded ? std::min(exits(move), 1) : link.points.size()},
                    {"points", link.is_about_a_line() ? line_text(link.points) : listed(link.points)}}),
            marks};
}

Caption told(Preface preface, const Evidence& evidence) {
    const Side other = opponent(evidence.mover());
    const PointSet threats = SideView(after(evidence.start, evidence.better.front()), other).threats();
    const PointSet named = preface == Preface::block || preface == Preface::can_wait
                               ? PointSet(evidence.played.front().to)
                           : preface == Preface::sacrifice ? threats
                                                           : PointSet();
    return {
        say_of({"preface", preface_names}, preface,
               {{"move", evidence.played.front()}, {"points", listed(named, Conjunction::either)}, {"other", other}}),
        {.dangers = named}};
}

// An arrow onto a point that a man or the better move has already would only confuse.
Marks marks_of_the_reply(const Evidence& evidence) {
    const Move reply = evidence.reply;
    const Side other = opponent(evidence.mover());
    if (!(evidence.start.empty() - evidence.better.front().to).has(reply.to))
        return {.dangers = PointSet(reply.from) | reply.to | reply.capture};
    return {.arrows = {{reply, other, ArrowKind::reply, say("arrow.reply", {{"side", other}})}}};
}

}  // namespace

std::string outcome_of(const Evidence& evidence) {
    Evidence alone = evidence;  // no link is told beside it
    alone.fault = alone.remedy = std::nullopt;
    return said_of(rules_of(evidence.kind).sentence(alone), alone);
}

Caption comment_on(const Evidence& evidence, bool tells_the_better) {
    std::vector<std::string> sentences;
    Marks marks;
    const auto tell = [&](const Caption& part) {
        sentences.push_back(part.text);
        marks.add(part.marks);
    };
    if (evidence.preface &&
        (tells_the_better || evidence.preface == Preface::greed || evidence.preface == Preface::flight))
        tell(told(*evidence.preface, evidence));
    for (const Branch branch : branch_names.values()) {
        if (branch == Branch::better && !tells_the_better) break;
        const auto& link = evidence.link(branch);
        const bool is_in_focus = branch == evidence.focus && evidence.basis != Basis::none;
        if (link) tell(told(*link, evidence));
        if (!link && is_in_focus && evidence.is_missed())
            tell({say("reason.better", {{"move", evidence.better.front()}})});
        if (is_in_focus)
            tell({said_of(rules_of(evidence.kind).sentence(evidence), evidence,
                          link ? link->kind != LinkKind::meets : evidence.is_missed()),
                  {.lines = names_the_mill(evidence) ? Lines{evidence.mill} : Lines()}});
        if (branch == Branch::played) marks = as_warning(marks);
    }

    if (evidence.names_reply || tells_the_reply(evidence.fault)) marks.add(marks_of_the_reply(evidence));
    return {joined(sentences), marks};
}

Caption caption_of(const Evidence& evidence, Branch branch) {
    const Position board = evidence.board(branch);
    if (is_blocked(board)) return {describe({Ending::blockade, opponent(board.to_move())}), {.dangers = board.mine()}};
    Caption caption = rules_of(evidence.kind).caption(evidence, branch);
    if (branch == Branch::better) return caption;
    caption.marks = as_warning(caption.marks);
    for (Arrow& arrow : caption.marks.arrows)
        if (arrow.side != evidence.mover() && arrow.kind == ArrowKind::guide) arrow.kind = ArrowKind::reply;
    return caption;
}

}  // namespace millwright
