#include "openings/audit_text.hpp"

#include "notation/notation.hpp"
#include "people/prediction.hpp"

namespace millwright {

std::string standing_text(const RepertoireAudit& audit) {
    if (audit.proven + audit.unproven == 0 && audit.flagged.empty()) return say("repertoire.no-moves");
    return joined(std::array{audit.proven > 0 ? say("repertoire.proven", {{"count", audit.proven}}) : "",
                             audit.flagged.empty() ? "" : say("repertoire.flagged", {{"count", audit.flagged.size()}}),
                             audit.unproven > 0 ? say("repertoire.unproven", {{"count", audit.unproven}}) : ""});
}

std::string text_of(const FlaggedMove& flagged) {
    const GameResults& results = flagged.results;
    return joined(std::array{
        say(flagged.after == Value::loss ? "repertoire.loses"_key : "repertoire.lets-go"_key,
            {{"line", numbered_line(flagged.game.moves())}, {"move", flagged.move}}),
        results.losses > 0 ? say("repertoire.lost-here", {{"number", results.losses}, {"count", results.games}}) : "",
        flagged.instead.exists() ? say("repertoire.instead", {{"move", flagged.instead}}) : ""});
}

std::string text_of(const RepertoireGap& gap) {
    const int percent = in_percent(gap.share);
    return joined(std::array{gap.game.plies() == 0
                                 ? say("repertoire.no-first-move")
                                 : say(percent > 0 ? "repertoire.gap"_key : "repertoire.rare-gap"_key,
                                       {{"line", numbered_line(gap.game.moves())}, {"percent", percent}}),
                             gap.proposal.exists() ? say("repertoire.instead", {{"move", gap.proposal}}) : ""});
}

}  // namespace millwright
