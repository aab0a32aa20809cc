#include <map>

#include "authoring/proofs.hpp"

namespace millwright {
namespace {

Causes check_line(const OpeningLine& line, const Tables& tables) {
    Causes causes;
    NamedMoves named = line.named;
    Game whole = line.game;
    for (const Move move : line.payoff) whole.play(move);
    for (int ply = 0; ply < whole.plies(); ++ply)
        named.push_back({whole.positions()[ply], whole.moves()[ply], line.error == ply});
    Moves data;
    for (const NamedMove& each : named) {
        if (const auto cause = each.disproof(tables)) causes.push_back(*cause);
        data.push_back(each.move);
    }
    if (!causes.empty()) return causes;
    if (const auto end = line.error ? Judge(tables).outlook(line.game) : std::nullopt;
        end && !end->winner() && end->is_proven())
        causes.push_back(say("check.trap-draws"));
    for (int ply = index(line.side); const KeepGoal& turn : line.turns) {
        prove_the_rest_sound(line.game.up_to(ply), turn, tables, causes);
        ply += 2;
    }
    for (std::size_t i = 0; i < line.claims.size(); ++i)
        if (const auto disproof = line.claims[i].disproof(tables, {}))
            causes.push_back(say("check.claim", {{"number", i + 1}, {"cause", *disproof}}));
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
    return findings;
}

}  // namespace millwright
