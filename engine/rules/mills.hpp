// Mills, for all sixteen lines at once.
#pragma once

#include "rules/board.hpp"

namespace millwright {

// The middles of closed mills. A junction can be the middle of two, so the two directions stay apart.
constexpr PointSet ring_mill_middles(PointSet men) { return men & clockwise(men) & anticlockwise(men) & midpoints; }
constexpr PointSet spoke_mill_middles(PointSet men) { return men & inward(men) & outward(men); }

constexpr int mill_count(PointSet men) { return ring_mill_middles(men).size() + spoke_mill_middles(men).size(); }

constexpr PointSet men_in_mills(PointSet men) {
    const PointSet ring = ring_mill_middles(men);
    const PointSet spoke = spoke_mill_middles(men);
    return ring | clockwise(ring) | anticlockwise(ring) | spoke | inward(spoke) | outward(spoke);
}

// The points, empty or not, whose two partners on some line are both among `men`, by the kind of line.
struct ThirdPoints {
    PointSet ring_middle, clockwise_end, anticlockwise_end, spoke;

    explicit constexpr ThirdPoints(PointSet men)
        : ring_middle(clockwise(men) & anticlockwise(men) & midpoints),
          clockwise_end(clockwise(men & clockwise(men) & midpoints)),
          anticlockwise_end(anticlockwise(men & anticlockwise(men) & midpoints)),
          spoke(PointSet((men.bits() << 8 | men.bits() >> 16) & (men.bits() << 16 | men.bits() >> 8)) & midpoints) {}

    constexpr PointSet all() const { return ring_middle | clockwise_end | anticlockwise_end | spoke; }

    // Those that one of `movers` can slide to from outside the line.
    constexpr PointSet reached_by(PointSet movers) const {
        return (ring_middle & (inward(movers) | outward(movers))) | ((spoke | anticlockwise_end) & clockwise(movers)) |
               ((spoke | clockwise_end) & anticlockwise(movers));
    }
};

}  // namespace millwright
