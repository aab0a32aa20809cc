#include "openings/preparation.hpp"

#include <map>
#include <ranges>

#include "openings/audit.hpp"

namespace millwright {
namespace {

constexpr std::size_t most_spots = 5;

// How often their games stood in each position.
class Visits {
public:
    void add(const Game& game) {
        for (int ply = 0; ply < game.plies(); ++ply) {
            const std::uint64_t from = canonical_key(game.positions()[ply]);
            ++positions_[from];
            ++moves_[{from, canonical_key(game.positions()[ply + 1])}];
        }
    }

    int to(const Position& position) const { return positions_.at(canonical_key(position)); }

    // That they make their moves of the game again. One more visit than there were allows for a change of mind.
    double chance_of(const Game& game, Side their_side) const {
        double chance = 1;
        for (int ply = index(their_side); ply < game.plies(); ply += 2) {
            const Position& position = game.positions()[ply];
            chance *=
                moves_.at({canonical_key(position), canonical_key(game.positions()[ply + 1])}) / (to(position) + 1.0);
        }
        return chance;
    }

private:
    std::map<std::uint64_t, int> positions_;
    std::map<std::pair<std::uint64_t, std::uint64_t>, int> moves_;
};

// The game up to and with its first error, if it has one.
std::optional<Game> up_to_the_first_error(const Game& game, const Judge& judge) {
    for (int ply = 1; ply <= game.plies(); ++ply)
        if (judge.in_theory(game.positions()[ply]).value_or(Value::draw) != Value::draw) return game.up_to(ply);
    return std::nullopt;
}

}  // namespace

std::optional<WeakSpots> weak_spots(std::span<const PlayedOpening> games, Side their_side, const Book& book,
                                    const Judge& judge, const std::stop_token& stop) {
    if (!judge.in_theory(Position())) return std::nullopt;
    WeakSpots found;
    Visits visits;
    std::map<std::uint64_t, std::vector<Game>> errors_at;
    for (const PlayedOpening& each : games) {
        if (each.side != their_side || stop.stop_requested()) continue;
        ++found.games;
        visits.add(each.game);
        const auto error = up_to_the_first_error(each.game, judge);
        if (!error || error->position().to_move() == their_side) continue;
        ++found.erred_first;
        errors_at[canonical_key(error->positions()[error->plies() - 1])].push_back(*error);
    }
    std::multimap<double, WeakSpot, std::greater<>> ranked;
    for (const std::vector<Game>& errors : errors_at | std::views::values) {
        const Game likeliest =
            std::ranges::max(errors, {}, [&](const Game& each) { return visits.chance_of(each, their_side); });
        const Game before = likeliest.up_to(likeliest.plies() - 1);
        const WeakSpot spot{likeliest, {}, static_cast<int>(errors.size()), visits.to(before.position())};
        // An error that was made twice is a habit, which counts for more than its chance.
        ranked.emplace(visits.chance_of(before, their_side) * spot.errors * spot.errors / (spot.visits + 1), spot);
    }
    for (WeakSpot spot : ranked | std::views::values) {
        if (found.spots.size() == most_spots || stop.stop_requested()) break;
        spot.punishment = proposal_for(spot.game, book, judge);
        const auto outlook =
            spot.punishment.exists() ? judge.outlook(spot.game.with(spot.punishment), stop) : std::nullopt;
        if (outlook && outlook->is_proven() && outlook->winner() == opponent(their_side)) found.spots.push_back(spot);
    }
    return found;
}

}  // namespace millwright
