#include "helpers/reference.hpp"
#include "opponents/levels.hpp"
#include "rules/symmetry.hpp"
#include "slow_solver/slow_solver.hpp"
#include "solver/kernels.hpp"
#include "solver/packing.hpp"
#include "solver/solve.hpp"
#include "support/random.hpp"

namespace millwright::testing {
namespace {

Position random_position(Random& random, int placements_left) {
    std::array<PointSet, 2> men;
    for (int side = 0; side < 2; ++side) {
        const int count = std::max(0, 3 + random.below(2) - (placements_left + 1 - side) / 2);
        while (men[side].size() < count) men[side] |= PointSet(point_at(random.below(point_count))) - men[0];
    }
    return Position::trusted(men[0], men[1], placements_left, placements_left % 2 ? Side::black : Side::white);
}

TEST_CASE("small materials have the reference counts, values and distances") {
    CHECK(check_tallies(small_tables()) > 20);
    CHECK(check_values(Tables(small_tables())) > 100);
}

TEST_CASE("three against three agrees with a slow, obvious solver" * doctest::skip(thinning > 1)) {
    const Comparison found = compare_with_slow_solver(Tables(small_tables()), standard_rules, 6);
    CHECK(joined(found.wrong, "; ") == "");
    CHECK(found.distances > 1000);
}

TEST_CASE("on threads, a value is the best of its moves' values, however the board is turned") {
    const Tables tables(small_tables(), 1);
    std::atomic<int> wrong = 0;
    parallel_for(900, 4, [&](int number, int) {
        Random random(number);
        const Position sample = random_position(random, number % (2 * small_men + 1));
        wrong += tables.value(transformed(sample, random.pick(all_symmetries))) !=
                 best_value(tables.move_values(sample).value());
    });
    CHECK(wrong == 0);
    CHECK_FALSE(tables.value(Position()));
}

TEST_CASE("on threads, however many, every vector path writes the same bytes") {
    const auto paths = solver::vector_paths();
    CHECK(paths.size() >= 2);
    const solver::TableSet& expected = small_tables();
    for (const std::string& path : std::span(paths).subspan(1)) {
        CAPTURE(path);
        const TemporaryFolder folder;
        const solver::TableSet set{folder.path(), small_men};
        solver::use_vector_path(path);
        REQUIRE(solver::solve(set, {.threads = 3}));
        for (const solver::Part part : solver::parts_of(set))
            CHECK((bytes_of(part.file(set)) == bytes_of(part.file(expected))));
    }
    solver::use_vector_path(paths.front());
}

TEST_CASE("a bitmap unpacks as it was, from empty to full") {
    Random random(1);
    for (const int words : {8, 4096, 512}) {
        for (const int bits : {0, 1, words, 64 * words, 1000 * words}) {
            std::vector<std::uint64_t> bitmap(words), unpacked(words, 1);
            for (int i = 0; i < bits; ++i) bitmap[random.below(words)] |= std::uint64_t{1} << random.below(64);
            solver::unpack(solver::packed(bitmap), unpacked);
            CHECK(unpacked == bitmap);
        }
    }
}

TEST_CASE("Perfect wins in exactly the distance, and loses no sooner") {
    const Tables tables(small_tables());
    Random random(5);
    for (int played = 0; played < 12;) {
        Game duel(random_position(random, 0));
        const int distance = tables.distance(duel.position()).value_or(0);
        if (tables.value(duel.position()) != Value::win || distance < 3) continue;
        Player perfect(Level::perfect, ++played, {}, tables);
        while (!duel.outcome() && !duel.last_move().captures()) duel.play(perfect.choose(duel));
        CHECK(duel.plies() == 2 * distance - 1);
    }
}

TEST_CASE("the moves on course are those that the distances of all moves pick out") {
    const Tables tables(small_tables());
    Random random(5);
    for (int found = 0; found < 80 / thinning;) {
        std::array<PointSet, 2> men;
        for (PointSet& side : men)
            for (const int count = 3 + random.below(2); side.size() < count;)
                side |= PointSet(point_at(random.below(point_count))) - men[0];
        const Position sample = Position::trusted(men[0], men[1], 0, Side::white);
        if (tables.distance(sample).value_or(0) < 2) continue;
        ++found;
        const int sign = tables.value(sample) == Value::win ? 1 : -1;
        const Moves expected = cheapest(keeping_moves(tables.move_values(sample).value()), [&](Move each) {
            return each.captures() ? 0 : sign * tables.distance(after(sample, each)).value();
        });
        CHECK_MESSAGE(sorted(tables.moves_on_course(sample)) == sorted(expected), to_text(sample));
    }
}

}  // namespace
}  // namespace millwright::testing
