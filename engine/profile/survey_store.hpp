#pragma once

#include "insights/insights.hpp"
#include "profile/saved_game.hpp"
#include "profile/store.hpp"

namespace millwright {

enum class Whose { anyones, own };
// Rated and imported games had none.
enum class Help { any, none };

// A survey goes when its game changes or goes, and one by another version of the coach is as good as missing.
class SurveyStore {
public:
    explicit SurveyStore(Store& store) : store_(&store) {}

    // The games, newest first, that have no survey as thorough as that. A game under way is not among them. Under
    // rules that are not `solved`, an estimate is the most that can be had.
    std::vector<std::int64_t> wanting(Thoroughness thoroughness, Whose whose = Whose::anyones,
                                      std::span<const Rules> solved = all_rules);
    // Unless the library's game is no longer that one.
    bool save(const SavedGame& game, const GameSurvey& survey);
    // Oldest first.
    std::vector<OwnGame> own_games();
    std::vector<OwnGame> latest_own_games(int most, Help help, std::optional<Against> against = {});

    // Changes with each save.
    int revision() const { return revision_; }

private:
    Store* store_;
    int revision_ = 0;
};

// From a row that has the columns of `surveys`.
std::optional<TurningPoint> read_turning_point(const Row& row);

}  // namespace millwright
