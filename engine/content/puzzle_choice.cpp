#include "content/puzzle_choice.hpp"

namespace millwright {

Result<std::vector<Puzzle>> puzzles_near(int rating, const std::optional<Topic>& topic, std::span<const Puzzle> puzzles,
                                         int count, Random random) {
    constexpr int rating_spread = 250;
    std::vector<std::pair<int, const Puzzle*>> ranked;
    for (const Puzzle& puzzle : puzzles)
        if (!topic || topic->takes_in(puzzle))
            ranked.emplace_back(std::abs(puzzle.rating - rating) + random.below(rating_spread), &puzzle);
    if (ranked.empty()) return fail("console.no-theme", {{"themes", listed(Topic::ids(), Conjunction::either)}});
    std::ranges::sort(ranked);
    ranked.resize(std::min<std::size_t>(ranked.size(), count));
    std::vector<Puzzle> chosen;
    for (const auto& each : ranked) chosen.push_back(*each.second);
    std::ranges::stable_sort(chosen, {}, &Puzzle::rating);
    return chosen;
}

}  // namespace millwright
