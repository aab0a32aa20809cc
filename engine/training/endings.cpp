#include "training/endings.hpp"

#include "patterns/patterns.hpp"

namespace millwright {

Position random_ending(Forces forces, Random& random) {
    const auto scatter = [&](int count, PointSet taken) {
        PointSet men;
        while (men.size() < count) men |= PointSet(point_at(random.below(point_count))) - taken;
        return men;
    };
    for (;;) {
        const PointSet mine = scatter(forces.mine, {});
        const Position position = Position::trusted(mine, scatter(forces.theirs, mine), 0, Side::white);
        if (!is_lost(position) && Camp(position, Side::white).threats().empty()) return position;
    }
}

}  // namespace millwright
