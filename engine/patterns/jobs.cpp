#include "patterns/jobs.hpp"

namespace millwright {

std::vector<ManJob> jobs_of(const Position& board, Point man) {
    const Side side = owner_of(board, man);
    const SideView own(board, side), enemy(board, opponent(side));
    const PointSet beside = neighbours(man);
    std::vector<ManJob> jobs;
    PointSet shut_in = enemy.shut_in() & beside;
    for (const PointSet line : mill_lines) {
        const PointSet vacant = line & board.empty();
        const int friends = (line & own.men).size(), foes = (line & enemy.men).size();
        if (line.has(man)) {
            if (foes == 2) jobs.push_back({Duty::blocks, line});
            if (friends == 3) jobs.push_back({Duty::closes, line});
            if (friends == 2 && vacant.any())
                jobs.push_back(
                    {std::ranges::contains(own.lines_closing_at(vacant), line) ? Duty::threatens : Duty::pairs, line});
        } else if ((line & beside).any() && enemy.shut_in().covers(line)) {
            jobs.push_back({Duty::locks, line});
            shut_in -= line;
        } else if (foes == 3 ? (line & (beside - enemy.shut_in())).any() : foes == 2 && (vacant & beside).any()) {
            jobs.push_back({Duty::guards, line});
        } else if (friends == 2 && (vacant & beside).any()) {
            jobs.push_back({Duty::feeds, line});
        }
    }
    if (shut_in.any()) jobs.push_back({Duty::shuts_in, shut_in});
    std::ranges::stable_sort(jobs, {}, &ManJob::duty);
    return jobs;
}

}  // namespace millwright
