#include "coach/evidence/moral.hpp"

#include "coach/concepts/concept.hpp"
#include "coach/facts.hpp"

namespace millwright {
namespace {

constexpr int within_sight = 8;  // plies

// A takeaway has to lead from the move played to the better one, so what plainly differs between them comes first.
std::optional<Cause> cause_in_the_captures(Move played, Move better) {
    if (played.captures() && better.captures())
        return played.capture != better.capture ? std::optional(Cause::wrong_man) : std::nullopt;
    if (played.captures()) return Cause::hasty_mill;
    return better.captures() ? std::optional(Cause::missed_mill) : std::nullopt;
}

std::optional<Cause> cause_in_the_remedy(const Evidence& evidence) {
    if (!evidence.remedy || evidence.played.front().captures()) return std::nullopt;
    const Cause cause = evidence.remedy->cause();
    if (cause == Cause::missed_squeeze && !evidence.is_missed()) return std::nullopt;
    const bool is_a_threat = makes_a_threat(evidence.start, evidence.better.front()),
               was_a_threat = makes_a_threat(evidence.start, evidence.played.front());

    if (evidence.remedy->motif == Motif::runs_mill) return Cause::missed_running_mill;
    // To be ready for a reply is advice only where the answer is a heavy blow.
    if (const auto answer = evidence.remedy->motif; cause == Cause::unready && (was_a_threat || !is_a_threat))
        return answer == Motif::fork || answer == Motif::two_men ? std::optional(cause) : std::nullopt;
    if (cause == Cause::missed_block || cause == Cause::missed_fork || cause == Cause::missed_running_mill ||
        !is_a_threat)
        return cause;
    if (was_a_threat) return evidence.reply.captures() ? std::nullopt : std::optional(Cause::wrong_threat);
    return cause == Cause::allowed_walk || cause == Cause::key_point || cause == Cause::unready ? Cause::missed_threat
                                                                                                : cause;
}

Cause nearest_cause(const Evidence& evidence) {
    const Cause of_the_concept =
        evidence.basis == Basis::none ? Cause::lost_ground : rules_of(evidence.kind).cause(evidence);
    if (evidence.preface == Preface::flight) return Cause::early_flying;
    if (evidence.kind == Concept::locked_mill && !evidence.is_missed() && evidence.plies() == 1) return of_the_concept;
    if (const auto cause = cause_in_the_captures(evidence.played.front(), evidence.better.front())) return *cause;
    if (evidence.preface == Preface::block) return Cause::needless_block;
    if (evidence.preface == Preface::greed) return Cause::early_mill;
    const Move played = evidence.played.front(), reply = evidence.reply;
    const bool steps_in = reply.exists() && reply.to == played.from;
    if (steps_in && men_in_mills(evidence.start.mine()).has(played.from)) return Cause::unsafe_opening;
    const auto fault = evidence.fault.transform(&Link::cause);
    if (evidence.kind == Concept::locked_mill && fault != Cause::left_post) return of_the_concept;
    if (!steps_in && fault != Cause::idle_threat && reply.exists() &&
        shows(after(evidence.start, played), reply, Motif::fork))
        return evidence.better_shows(Motif::fork)          ? Cause::missed_fork
               : evidence.better_shows(Motif::blocks_mill) ? Cause::missed_block
                                                           : Cause::allowed_fork;
    if (fault && fault != Cause::key_point) return *fault;
    if (steps_in) return Cause::left_post;
    if (const auto cause = cause_in_the_remedy(evidence)) return *cause;
    // What comes of it far away is nothing to look out for.
    const bool is_far = evidence.plies() > within_sight && !rules_of(evidence.kind).is_a_squeeze;
    if (evidence.basis != Basis::none && (!is_far || of_the_concept == Cause::flying)) return of_the_concept;
    return evidence.remedy && evidence.remedy->kind == LinkKind::meets ? Cause::unready : Cause::lost_ground;
}

}  // namespace

// Where the move played follows that advice already, the error lies in the choice among such moves.
Cause cause_of(const Evidence& evidence) {
    const Cause cause = nearest_cause(evidence);
    const auto does = [&](Motif motif) { return shows(evidence.start, evidence.played.front(), motif); };
    if (cause == Cause::missed_block && does(Motif::blocks_mill)) return Cause::allowed_free_mill;
    return cause == Cause::missed_fork && does(Motif::fork) ? Cause::wrong_threat : cause;
}

}  // namespace millwright
