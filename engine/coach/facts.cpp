#include "coach/facts.hpp"

#include "coach/motifs/change.hpp"

namespace millwright {
namespace {

constexpr std::array spotters{
#define MOTIF(name, ...) &motifs::name,
#include "coach/motifs/table.inc"  // NOLINT(readability-duplicate-include): each use defines MOTIF anew
#undef MOTIF
};

std::optional<Fact> spot(const motifs::Change& change, bool ends_game, Motif motif) {
    if (ends_game && !traits_of(motif).counts_at_the_end()) return std::nullopt;
    motifs::Sighting sighting = spotters[static_cast<std::size_t>(motif)](change);
    if (!sighting) return std::nullopt;
    return Fact{motif, sighting->points, std::move(sighting->lines)};
}

}  // namespace

std::vector<Fact> facts_about(const Position& position, Move legal) {
    const motifs::Change change(position, legal);
    const bool ends_game = is_lost(change.next);
    std::vector<Fact> facts;
    for (const Motif motif : motif_names.values())
        if (auto fact = spot(change, ends_game, motif)) facts.push_back(*std::move(fact));
    std::ranges::sort(facts, std::greater(), [](const Fact& fact) { return fact.traits().weight; });
    return facts;
}

std::vector<Fact> virtues_of(const Position& position, Move legal) {
    std::vector<Fact> facts = facts_about(position, legal);
    std::erase_if(facts, [](const Fact& fact) { return fact.traits().is_drawback(); });
    return facts;
}

std::optional<Fact> fact_about(const Position& position, Move legal, Motif motif) {
    const motifs::Change change(position, legal);
    return spot(change, is_lost(change.next), motif);
}

bool shows(const Position& position, Move legal, Motif motif) { return fact_about(position, legal, motif).has_value(); }

bool makes_a_threat(const Position& position, Move move) {
    const Side side = position.to_move();
    return !move.captures() &&
           (SideView(after(position, move), side).threats() - SideView(position, side).threats()).any();
}

PointSet fork_points(const Position& position) {
    PointSet points;
    any_move(position, [&](Move move) {
        if (motifs::Change(position, move).makes_fork()) points |= move.to;
        return false;
    });
    return points;
}

Position passed(const Position& position) {
    // A pass spends a placement, which keeps the hands in step; only the phase of the next move matters here.
    return Position::trusted(position.theirs(), position.mine(), std::max(0, position.placements_left() - 1),
                             opponent(position.to_move()))
        .under(position.rules());
}

}  // namespace millwright
