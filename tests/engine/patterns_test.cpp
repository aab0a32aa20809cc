#include "patterns/patterns.hpp"
#include "helpers/testing.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("the bit tricks agree with looking at each line and each move") {
    for (const Position& sample : sample_positions(3000)) {
        CAPTURE(to_text(sample));
        const SideView side_view(sample, sample.to_move());
        PointSet threats, running, mobile;
        const Moves moves = legal_moves(sample);
        for (const Move each : moves) {
            mobile |= each.from;
            if (mills_closed(side_view.men, each).empty()) continue;
            threats |= each.to;
            if (points_of(side_view.mills()).has(each.from)) running |= each.to;
        }
        REQUIRE(side_view.threats() == threats);
        REQUIRE(men_in_mills(side_view.men) == points_of(side_view.mills()));
        REQUIRE(mill_count(side_view.men) == std::ssize(side_view.mills()));
        if (side_view.phase != Phase::sliding) continue;
        REQUIRE(side_view.running_points() == running);
        REQUIRE(side_view.shut_in() == side_view.men - mobile);
        if (threats.empty()) REQUIRE(side_view.free_moves() == std::ssize(moves));
    }
}

TEST_CASE("a gap that only the line's own men can reach is no threat") {
    const SideView side_view(position("W.W/.../.../.W..W./B.B/.../B.B w 0 0"), Side::white);
    CHECK(side_view.gaps() == points("d7"));
    CHECK(side_view.threats().empty());
}

}  // namespace
}  // namespace millwright::testing
