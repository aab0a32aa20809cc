#include <set>

#include "helpers/testing.hpp"
#include "rules/symmetry.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("move trees have the reference sizes") {
    for (const auto& row : table("perft.tsv")) {
        if (thinning > 1 && std::stoull(row[2]) > 1'000'000) continue;
        CAPTURE(row[0]);
        CHECK(perft(position(row[0]), std::stoi(row[1])) == std::stoull(row[2]));
    }
}

TEST_CASE("the corner cases of the rules end as the reference says") {
    for (const auto& row : table("rules.tsv")) {
        CAPTURE(row[0]);
        Game played(position(row[1]));
        const bool all_legal = play_moves(played, row[2]).has_value();
        CHECK(played.plies() == std::stoi(row[3]));
        CHECK(all_legal == (played.plies() == std::ssize(words_of(row[2]))));
        CHECK(to_text(played.position()) == row[4]);
        CHECK(result_text(played.outcome()) == row[5]);
    }
}

TEST_CASE("a win on the hundredth quiet ply stands") {
    const Position last_chance = position("BWB/.../.../W....W/.../.W./B.B w 0 0 99");
    CHECK(game("d2-d1", last_chance).outcome() == Outcome{Ending::blockade, Side::white});
    CHECK(game("d2-d3", last_chance).outcome() == Outcome{Ending::no_capture});
}

TEST_CASE("the board has the shape of the real one") {
    CHECK(junction_points == points("d6 b4 f4 d2"));
    CHECK(neighbours(Point::d7) == points("a7 g7 d6"));
    CHECK(neighbours(Point::c3) == points("c4 d3"));
    for (const Point point : all_points)
        CHECK(std::ranges::count_if(mill_lines, [&](PointSet line) { return line.has(point); }) == 2);
}

TEST_CASE("the sixteen symmetries differ, and each maps the legal moves onto legal moves") {
    std::set<std::uint32_t> images;
    for (const Symmetry symmetry : all_symmetries) images.insert(transformed(points("a7 d7"), symmetry).bits());
    CHECK(images.size() == 16);
    for (const Position& sample : sample_positions(100))
        for (const Symmetry symmetry : all_symmetries) {
            Moves turned = legal_moves(sample);
            for (Move& each : turned) each = transformed(each, symmetry);
            REQUIRE(sorted(turned) == sorted(legal_moves(transformed(sample, symmetry))));
            REQUIRE(canonical_key(transformed(sample, symmetry)) == canonical_key(sample));
        }
}

}  // namespace
}  // namespace millwright::testing
