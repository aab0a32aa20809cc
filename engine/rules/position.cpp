#include "rules/position.hpp"

namespace millwright {

Result<Position> Position::from(const Setup& setup) {
    if ((setup.white & setup.black).any()) return fail("position.overlap");
    for (const Side side : side_names.values()) {
        const bool white = side == Side::white;
        const int hand = white ? setup.white_in_hand : setup.black_in_hand;
        if (hand < 0 || hand > men_per_side)
            return fail("position.hand-range", {{"side", name(side)}, {"count", hand}});
        const int total = (white ? setup.white : setup.black).size() + hand;
        if (total > men_per_side) return fail("position.too-many", {{"side", name(side)}, {"count", total}});
        if (total < 2) return fail("position.too-few", {{"side", name(side)}, {"count", total}});
        if (total == 2 && side != setup.to_move) return fail("position.already-lost", {{"side", name(side)}});
    }
    const bool white_moves = setup.to_move == Side::white;
    const int placements_left = setup.white_in_hand + setup.black_in_hand;
    if (placements_left > 0 && setup.black_in_hand - setup.white_in_hand != (white_moves ? 0 : 1))
        return fail(white_moves ? "position.hands-white"_key : "position.hands-black"_key,
                    {{"white", setup.white_in_hand}, {"black", setup.black_in_hand}});
    if (setup.quiet_plies < 0 || setup.quiet_plies > 9999) return fail("position.quiet-range");
    return trusted(white_moves ? setup.white : setup.black, white_moves ? setup.black : setup.white, placements_left,
                   setup.to_move, setup.quiet_plies)
        .under(setup.rules);
}

}  // namespace millwright
