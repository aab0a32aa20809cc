#include "patterns/patterns.hpp"
#include "helpers/testing.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("the bit tricks agree with looking at each line and each move") {
    for (const Position& sample : sample_positions(3000)) {
        CAPTURE(to_text(sample));
        const Camp camp(sample, sample.to_move());
        PointSet threats, running, mobile;
        const Moves moves = legal_moves(sample);
        for (const Move each : moves) {
            mobile |= each.from;
            if (mills_closed(camp.men, each).empty()) continue;
            threats |= each.to;
            if (points_of(camp.mills()).has(each.from)) running |= each.to;
        }
        REQUIRE(camp.threats() == threats);
        REQUIRE(men_in_mills(camp.men) == points_of(camp.mills()));
        REQUIRE(mill_count(camp.men) == std::ssize(camp.mills()));
        if (camp.phase != Phase::sliding) continue;
        REQUIRE(camp.running_points() == running);
        REQUIRE(camp.shut_in() == camp.men - mobile);
        if (threats.empty()) REQUIRE(camp.free_moves() == std::ssize(moves));
    }
}

TEST_CASE("a gap that only the line's own men can reach is no threat") {
    const Camp camp(position("W.W/.../.../.W..W./B.B/.../B.B w 0 0"), Side::white);
    CHECK(camp.gaps() == points("d7"));
    CHECK(camp.threats().empty());
}

}  // namespace
}  // namespace millwright::testing
