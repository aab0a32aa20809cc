// The few moves of a game that a beginner is shown again.
#pragma once

#include "coach/review.hpp"

namespace millwright {

struct Scene {
    enum class Kind { well_played, missed_mill, missed_block, forked };

    int ply = 0;
    Kind kind = Kind::well_played;

    bool can_be_mended() const { return kind == Kind::missed_mill || kind == Kind::missed_block; }
};
inline constexpr auto scene_names = names_of<Scene::Kind>("well-played", "missed-mill", "missed-block", "forked");

inline constexpr std::size_t most_scenes = 3;

// In the order of the game. At most two went wrong, so that there is room for one that went well. Without a side, the
// moves of both count.
std::vector<Scene> find_scenes(const Game& game, std::optional<Side> side, const Judge& judge,
                               const std::stop_token& stop = {});

}  // namespace millwright
