#include <map>

#include "authoring/proofs.hpp"
#include "notation/notation.hpp"

namespace millwright {
namespace {

// Returns the moves.
Moves prove_marks(const NamedMoves& named, const Tables& tables, Causes& causes) {
    Moves moves;
    for (const NamedMove& each : named) {
        if (const auto cause = each.disproof(tables)) causes.push_back(*cause);
        moves.push_back(each.move);
    }
    return moves;
}

void prove_claims(const std::vector<Claim>& claims, const Tables& tables, Causes& causes) {
    for (std::size_t i = 0; i < claims.size(); ++i)
        if (const auto disproof = claims[i].disproof(tables, {}))
            causes.push_back(say("check.claim", {{"number", i + 1}, {"cause", *disproof}}));
}

Causes check_idea(const OpeningIdea& idea, const Tables& tables) {
    Causes causes;
    require_as_data(idea.text, prove_marks(idea.named, tables, causes), causes);
    prove_claims(idea.claims, tables, causes);
    return causes;
}

Causes check_entry(const BookEntry& entry, const Tables& tables) {
    NamedMoves named;
    for (const BookMove& each : entry.moves) named.push_back({entry.position, each.move, each.is_error});
    Causes causes;
    prove_marks(named, tables, causes);
    return causes;
}

Causes check_line(const OpeningLine& line, const Tables& tables) {
    Causes causes;
    NamedMoves named = line.named;
    Game whole = line.game;
    for (const Move move : line.payoff) whole.play(move);
    for (int ply = 0; ply < whole.plies(); ++ply)
        named.push_back({whole.positions()[ply], whole.moves()[ply], line.error == ply});
    const Moves data = prove_marks(named, tables, causes);
    if (!causes.empty()) return causes;
    if (const auto end = line.error ? Judge(tables).outlook(line.game) : std::nullopt;
        end && !end->winner() && end->is_proven())
        causes.push_back(say("check.trap-draws"));
    for (int ply = index(line.side); const KeepGoal& turn : line.turns) {
        prove_the_rest_sound(line.game.up_to(ply), turn, tables, causes);
        ply += 2;
    }
    prove_claims(line.claims, tables, causes);
    require_as_data(line.idea, data, causes);
    return causes;
}

}  // namespace

Findings check(const Book& book, const Tables& tables) {
    Findings findings;
    std::map<std::vector<std::uint64_t>, std::string> courses;
    for (const OpeningLine& line : book.lines()) {
        Causes causes = check_line(line, tables);
        std::vector<std::uint64_t> course;
        for (const Position& position : line.game.positions()) course.push_back(canonical_key(position));
        if (const auto [first, is_new] = courses.emplace(course, line.id); !is_new)
            causes.push_back(say("check.same-line", {{"id", first->second}}));
        for (const std::string& cause : causes)
            findings.faults.push_back({line.file, say("content.line", {{"id", line.id}}), cause});
    }
    for (const OpeningIdea& idea : book.ideas())
        for (const std::string& cause : check_idea(idea, tables))
            findings.faults.push_back({idea.file, say("content.idea", {{"id", idea.id}}), cause});
    for (const BookEntry& entry : book.entries())
        for (const std::string& cause : check_entry(entry, tables))
            findings.faults.push_back({entry.file, to_text(entry.position), cause});
    return findings;
}

}  // namespace millwright
