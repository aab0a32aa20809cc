#include "coach/evidence/race.hpp"

#include <algorithm>

namespace millwright {
namespace {

struct Race {
    PointSet enemy;
    int jumps;  // men who can go anywhere
    bool slides;
    StepsToMills steps;

    void walk(PointSet men, int taken) {
        for (std::size_t i = 0; i < mill_lines.size(); ++i)
            if (const int gaps = (mill_lines[i] - men).size(); gaps <= jumps && (mill_lines[i] & enemy).empty())
                steps[i] = std::min(steps[i], taken + gaps);
        if (!slides || taken + 1 >= out_of_the_race) return;
        for (const Point from : men)
            for (const Point to : neighbours(from) - men - enemy) walk((men - from) | to, taken + 1);
    }
};

}  // namespace

StepsToMills steps_to_mills(const Position& board, Side side) {
    const bool flies = board.phase(side) == Phase::flying;
    // With three men to place, no slide comes in time.
    Race race{board.men(opponent(side)), flies ? 2 : std::min(2, board.in_hand(side)),
              !flies && board.in_hand(side) < 3};
    race.steps.fill(out_of_the_race);
    race.walk(board.men(side), 0);
    return race.steps;
}

}  // namespace millwright
