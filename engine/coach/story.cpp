#include "coach/story.hpp"

#include <ranges>

#include "coach/facts.hpp"

namespace millwright {
namespace {

bool is_blocked_threat(const Game& line, int ply) {
    return makes_a_threat(line.positions()[ply], line.moves()[ply]) &&
           !shows(line.positions()[ply], line.moves()[ply], Motif::fork) && !line.moves()[ply + 1].captures() &&
           shows(line.positions()[ply + 1], line.moves()[ply + 1], Motif::blocks_mill);
}

}  // namespace

std::vector<StoryStage> stages_of(const Game& line) {
    std::vector<StoryStage> stages;
    for (int ply = 0; ply < line.plies(); ply = stages.back().end) {
        int end = ply;
        while (ply > 0 && end + 2 <= line.plies() && is_blocked_threat(line, end)) end += 2;
        stages.push_back({ply, std::max(end, ply + 1), end > ply});
    }
    // The moves that say least are only listed: never the first or the last, and a capture last of all.
    const auto weight = [&](const StoryStage& stage) {
        const bool is_one_move = stage.end - stage.first == 1;
        return stage.is_a_chain + 4 * (is_one_move && line.moves()[stage.first].captures()) +
               2 * (is_one_move && makes_a_threat(line.positions()[stage.first], line.moves()[stage.first]));
    };
    while (std::ssize(stages) > most_stages) {
        const auto inner = std::views::iota(std::size_t{1}, stages.size() - 2) | std::views::reverse;
        const std::size_t at = std::ranges::min(
            inner, {}, [&](std::size_t each) { return weight(stages[each]) + weight(stages[each + 1]); });
        stages[at] = {stages[at].first, stages[at + 1].end};
        stages.erase(stages.begin() + static_cast<std::ptrdiff_t>(at) + 1);
    }
    return stages;
}

}  // namespace millwright
