#include "profile/stored_evidence.hpp"

#include "coach/concepts/concept.hpp"

namespace millwright {

bool is_well_formed(const Evidence& evidence) {
    if (evidence.better.empty() || evidence.played.size() <= std::size_t{evidence.names_reply}) return false;
    if ((evidence.names_reply && evidence.is_missed()) ||
        (evidence.mill.any() && !std::ranges::contains(mill_lines, evidence.mill)))
        return false;
    if (evidence.reply.exists() ? !is_legal(after(evidence.start, evidence.played[0]), evidence.reply)
                                : evidence.fault || evidence.remedy)
        return false;
    if (evidence.rejoinder.size() != (evidence.remedy && evidence.remedy->kind == LinkKind::meets ? 2 : 0))
        return false;
    for (const Branch branch : branch_names.values())
        if (const auto& link = evidence.link(branch);
            link && (link->branch() != branch || link->points.empty() || (link->motif && !evidence.observed(*link)) ||
                     (link->is_about_a_line() && !std::ranges::contains(mill_lines, link->points))))
            return false;
    if (evidence.basis == Basis::none) return true;
    if (evidence.kind == Concept::zugzwang)
        return !evidence.holding.empty() && !is_lost(evidence.board(evidence.focus));
    const ConceptRules& rules = rules_of(evidence.kind);
    const Setting setting{evidence.start, after(evidence.start, evidence.played.front())};
    const Branch lower = rules.is_a_burden ? evidence.focus : other_than(evidence.focus);
    const auto less = rules.count(evidence.board(lower), evidence.side, setting),
               more = rules.count(evidence.board(other_than(lower)), evidence.side, setting);
    return less && more && rules.tells_apart(*less, *more);
}

}  // namespace millwright
