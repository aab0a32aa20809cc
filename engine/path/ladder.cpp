#include "path/ladder.hpp"

namespace millwright {
namespace {

// From the second partner up.
constexpr std::array least_puzzle_ratings{830, 930, 1020, 1120, 1280, 1460, 1650, 1850};

std::vector<Opponent> rungs_of(Ladder ladder) {
    if (ladder == Ladder::levels) return {all_levels.begin(), all_levels.end()};
    std::vector<Opponent> rungs(all_partners.begin(), all_partners.end());
    rungs.append_range(std::array{Level::knight, Level::expert, Level::champion, Level::perfect});
    return rungs;
}

}  // namespace

Ladder ladder_of(Opponent opponent) {
    return std::holds_alternative<Level>(opponent) ? Ladder::levels : Ladder::partners;
}

int rung_of(Opponent opponent, Ladder ladder) {
    const std::vector<Opponent> rungs = rungs_of(ladder);
    const auto distance = [&](Opponent each) {
        return std::pair(std::abs(rating_of(each) - rating_of(opponent)), each != opponent);
    };
    return static_cast<int>(std::ranges::min_element(rungs, {}, distance) - rungs.begin());
}

Opponent opponent_on(int rung, Ladder ladder) {
    const std::vector<Opponent> rungs = rungs_of(ladder);
    return rungs[std::clamp<std::ptrdiff_t>(rung, 0, std::ssize(rungs) - 1)];
}

Partner partner_for_puzzle_rating(int rating) {
    return all_partners[std::ranges::upper_bound(least_puzzle_ratings, rating) - least_puzzle_ratings.begin()];
}

Opponent playable(Opponent chosen, const Tables& tables, Rules rules) {
    return chosen == Level::perfect && !tables.complete(rules) ? Level::champion : chosen;
}

}  // namespace millwright
