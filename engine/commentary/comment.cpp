// Which reasons fit into one comment.
#include "commentary/reason_text.hpp"
#include "notation/notation.hpp"
#include "support/overloaded.hpp"
#include "text/language.hpp"

namespace millwright {

Reasons within_a_comment(const Reasons& reasons) {
    const InEnglish counted;  // so that every language gives the same reasons
    Reasons kept = reasons;
    // Beside a cause, a commonplace would pass for one.
    std::erase_if(kept, [&](const Reason& each) {
        return evidence_in(reasons) && observation_in(each) && observation_in(each)->fact.traits().is_commonplace();
    });
    // The higher the number, the sooner it goes. What ends the game, and the better move, always stay.
    const auto spare =
        Overloaded{[](const reason::Narrow&) { return 6; },
                   [](const reason::Resists&) { return 5; },
                   [](const reason::Observed& each) { return each.role == Role::further ? 4 : 0; },
                   [](const OneOf<reason::Consequence, reason::Sacrifice, reason::WellFound> auto&) { return 3; },
                   [](const reason::Concedes&) { return 2; },
                   [](const auto&) { return 0; }};
    const auto spareness = [&](const Reason& reason) { return std::visit(spare, reason); };
    while (words_of(text_of(kept)).size() > longest_comment) {
        const auto going = std::ranges::max_element(kept.begin() + 1, kept.end(), {}, spareness);
        if (going == kept.end() || spareness(*going) == 0) break;
        kept.erase(going);
    }
    return kept;
}

}  // namespace millwright
