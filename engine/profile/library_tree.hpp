// The library seen as a tree of moves. Each of these reads all the games that it is asked about.
#pragma once

#include "openings/played_game.hpp"
#include "profile/store.hpp"

namespace millwright {

// Whose games.
struct GamesOf {
    enum class Kind { anyone, learner, named };

    Kind kind = Kind::anyone;
    std::string name;          // in any letter case
    std::optional<Side> side;  // that they had

    static GamesOf learner(std::optional<Side> side = {}) { return {Kind::learner, "", side}; }
    static GamesOf named(std::string name, std::optional<Side> side = {}) {
        return {Kind::named, std::move(name), side};
    }
    bool operator==(const GamesOf&) const = default;
};

struct MovesPlayed {
    std::array<GameResults, 2> arrivals;  // of the games that came to the position, by the player's side and for them
    std::vector<PlayedMove> moves;        // the commonest first; a game counts once for each move that it made there

    // Null if it was never played, nor a mirror image of it.
    const PlayedMove* find(const Position& position, Move move) const;
};

// However the position was turned, mirrored or reached, but with the same colours.
MovesPlayed moves_played(Store& store, const Position& position, const GamesOf& whose);

inline constexpr int most_games_studied = 1000;
// The latest first.
std::vector<PlayedOpening> openings_played(Store& store, const GamesOf& whose, int most);

// The learner's results in their games against that name.
GameResults results_against(Store& store, const std::string& name);

}  // namespace millwright
