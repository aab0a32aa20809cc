// What must hold for any position, move or game, tried on seeded random ones.
#include <fstream>
#include <set>

#include "fuzz/targets.hpp"
#include "helpers/testing.hpp"
#include "notation/record.hpp"
#include "rules/symmetry.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("a move keeps the count of men, and captures exactly when it closes a mill") {
    for (const Position& sample : sample_positions(1500 / thinning, 11))
        for (const Move each : legal_moves(sample)) {
            const Position next = after(sample, each);
            const bool closes = std::ranges::any_of(
                mill_lines, [&](PointSet line) { return line.has(each.to) && next.theirs().covers(line); });
            REQUIRE(each.captures() == (closes && sample.theirs().any()));
            REQUIRE(next.their_total() == sample.my_total());
            REQUIRE(next.my_total() == sample.their_total() - each.captures());
            REQUIRE((next.mine() & next.theirs()).empty());
        }
}

TEST_CASE("turning or mirroring a position turns or mirrors its moves") {
    Random random(12);
    for (const Position& sample : sample_positions(1500 / thinning, 12)) {
        const Symmetry symmetry = random.pick(all_symmetries);
        Moves turned = legal_moves(sample);
        for (Move& each : turned) each = transformed(each, symmetry);
        REQUIRE(sorted(turned) == sorted(legal_moves(transformed(sample, symmetry))));
    }
}

TEST_CASE("positions and legal moves read back, and no other move is accepted") {
    Random random(13);
    const auto any_point = [&] { return point_at(random.below(point_count)); };
    for (const Rules rules : all_rules)
        for (const Position& sample : sample_positions(400 / thinning, 13, rules)) {
            REQUIRE(parse_position(to_text(sample, true)).value() == sample);
            const Moves legal = legal_moves(sample);
            for (const Move each : legal) REQUIRE(parse_move(sample, to_text(each)).value() == each);
            const Move other{random.percent(50) ? any_point() : Point::none, any_point(),
                             random.percent(30) ? any_point() : Point::none};
            REQUIRE(parse_move(sample, to_text(other)).has_value() == contains(legal, other));
        }
}

TEST_CASE("the fuzzers' seeds, and every input that once broke a parser, read soundly") {
    for (const FuzzTarget& target : fuzz_targets())
        for (const auto& seed : std::filesystem::directory_iterator(source_folder / "tests/fuzz/seeds" / target.name)) {
            CAPTURE(seed.path().string());
            std::ostringstream bytes;
            bytes << std::ifstream(seed.path(), std::ios::binary).rdbuf();
            CHECK_NOTHROW(target.feed(bytes.str()));
        }
}

}  // namespace
}  // namespace millwright::testing
