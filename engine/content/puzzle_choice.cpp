#include "content/puzzle_choice.hpp"

namespace millwright {

int bewilderment(const Puzzle& puzzle) {
    constexpr int few_men = 10, vague_goal_penalty = 300, crowding_penalty = 15;
    const int men = (puzzle.position.mine() | puzzle.position.theirs()).size();
    return (std::holds_alternative<Target>(puzzle.goal) ? 0 : vague_goal_penalty) +
           crowding_penalty * std::max(0, men - few_men);
}

Result<std::vector<Puzzle>> puzzles_near(int rating, const std::optional<Topic>& topic, std::span<const Puzzle> puzzles,
                                         int count, Random random) {
    constexpr int rating_spread = 250;
    std::vector<std::pair<int, const Puzzle*>> ranked;
    for (const Puzzle& puzzle : puzzles)
        if (!topic || topic->takes_in(puzzle))
            ranked.emplace_back(std::abs(puzzle.rating - rating) + random.below(rating_spread) +
                                    (rating < newcomers_rating ? bewilderment(puzzle) : 0),
                                &puzzle);
    if (ranked.empty()) return fail("console.no-theme", {{"themes", listed(Topic::ids(), Conjunction::either)}});
    std::ranges::sort(ranked);
    ranked.resize(std::min<std::size_t>(ranked.size(), count));
    std::vector<Puzzle> chosen;
    for (const auto& each : ranked) chosen.push_back(*each.second);
    std::ranges::stable_sort(chosen, {}, &Puzzle::rating);
    return chosen;
}

}  // namespace millwright
