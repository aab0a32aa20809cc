#include "coach/story.hpp"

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
    // The first move and the last three say most, so what lies between is only listed.
    if (std::ssize(stages) > most_stages) {
        const auto last_three = stages.end() - (most_stages - 2);
        stages[1] = {stages[1].first, last_three->first};
        stages.erase(stages.begin() + 2, last_three);
    }
    return stages;
}

}  // namespace millwright
