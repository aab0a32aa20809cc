// With the whole game solved under every set of house rules.
#include "content/endings.hpp"
#include "full/solved.hpp"
#include "helpers/checked_game.hpp"
#include "helpers/reference.hpp"
#include "opponents/match.hpp"
#include "slow_solver/slow_solver.hpp"
#include "solver/solve.hpp"

namespace millwright::testing {
namespace {

const auto all_house_rules = std::span(all_rules).subspan(1);

TEST_CASE("every reference count and value holds under each house rule") {
    for (const HouseRule rule : house_rule_names.values()) {
        CHECK(check_house_tallies(whole_tables(), rule) == 49);
        CHECK(check_house_values(whole_tables(), rule) == 1017);
    }
}

TEST_CASE("under all house rules the empty board is a draw, and values follow from plain moves") {
    for (const Rules rules : all_house_rules) {
        CHECK(whole_tables().value(Position::start(rules)) == Value::draw);
        for (const Position& sample : sample_positions(1500, 7, rules))
            REQUIRE_MESSAGE(follows_from_its_moves(whole_tables(), sample), to_text(sample, true));
    }
}

TEST_CASE("under all house rules, every stated fact holds in games between levels") {
    constexpr std::array levels{Level::beginner, Level::easy, Level::novice, Level::medium, Level::squire, Level::hard};
    for (const Rules rules : all_house_rules) {
        CAPTURE(to_text(rules));
        Rungs rungs;
        for (Random random(rules.code()); rungs.errors < 200;) {
            const Level white = random.pick(levels), black = random.pick(levels);
            check_game(play_game(white, black, random.next(), {.start = Position::start(rules)}), whole_tables(),
                       rungs);
        }
        rungs.report();
        CHECK(100 * rungs.with_evidence() >= 75 * rungs.errors);
    }
}

TEST_CASE("under all house rules, Perfect does not lose, and every ending on the path can be dealt") {
    for (const Rules rules : all_house_rules) {
        CAPTURE(to_text(rules));
        CHECK(play_match(Level::perfect, Partner::owl,
                         {.games = 4, .start = Position::start(rules), .tables = &whole_tables()})
                  .losses == 0);
        for (const EndingMethod& method : ending_path) {
            const EndingKind kind{method.kind.forces, method.kind.goal, Difficulty::easy, rules};
            CHECK_MESSAGE(fresh_ending(kind, Random(1), whole_tables()), method.lesson);
        }
    }
}

}  // namespace
}  // namespace millwright::testing
