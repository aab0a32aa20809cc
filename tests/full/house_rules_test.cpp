// Every set of rules on small material. `./run test rules` has the whole solves.
#include "content/endings.hpp"
#include "helpers/checked_game.hpp"
#include "helpers/reference.hpp"
#include "opponents/match.hpp"
#include "slow_solver/slow_solver.hpp"
#include "solver/solve.hpp"

namespace millwright::testing {
namespace {

// Enough for two mills that share a man.
constexpr int house_men = 5;

const Tables& tables_for_all_rules() {
    static const TemporaryFolder folder;
    static const Tables tables([] {
        const solver::TableSet set{folder.path(), house_men};
        for (const Rules rules : all_rules) REQUIRE(solver::solve(set.under(rules)));
        return set;
    }());
    return tables;
}

// Half of its sides begin with whole lines, as random men seldom stand in mills.
Position position_rich_in_mills(Rules rules, Random& random) {
    const int left = random.percent(50) ? 0 : random.below(2 * house_men + 1);
    std::array<PointSet, 2> men;
    for (int side = 0; side < 2; ++side) {
        const int count = std::max(0, 3 + random.below(house_men - 2) - (left + 1 - side) / 2);
        PointSet own;
        for (int tries = random.percent(50) ? 20 : 0; tries > 0; --tries)
            if (const PointSet more = own | random.pick(mill_lines); more.size() <= count && (more & men[0]).empty())
                own = more;
        while (own.size() < count) own |= PointSet(point_at(random.below(point_count))) - men[0];
        men[side] = own;
    }
    return Position::trusted(men[0], men[1], left, left % 2 ? Side::black : Side::white).under(rules);
}

TEST_CASE("under all rules, up to four against three agrees with a slow second solver") {
    std::set<int> wins;
    for (const Rules rules : all_rules) {
        CAPTURE(to_text(rules));
        const Comparison found = compare_with_slow_solver(tables_for_all_rules(), rules, 7);
        CHECK(joined(found.wrong, "; ") == "");
        CHECK(found.distances > 1000);
        wins.insert(found.wins);
    }
    CHECK(wins.size() == 5);  // without flying, open mills change nothing with so few men
}

TEST_CASE("under all rules, values and distances follow from plain moves, also while placing") {
    for (const Rules rules : all_rules) {
        Random random(rules.code());
        for (int count = 0; count < 1500; ++count) {
            const Position sample = position_rich_in_mills(rules, random);
            REQUIRE_MESSAGE(follows_from_its_moves(tables_for_all_rules(), sample), to_text(sample, true));
        }
    }
}

TEST_CASE("small materials have the reference counts and values under each house rule") {
    for (const HouseRule rule : house_rule_names.values()) {
        CHECK(check_house_tallies(tables_for_all_rules(), rule) == 9);
        CHECK(check_house_values(tables_for_all_rules(), rule) > 50);
    }
}

TEST_CASE("under all house rules, what the coach says of small endings holds") {
    for (const Rules rules : std::span(all_rules).subspan(1)) {
        CAPTURE(to_text(rules));
        Rungs rungs;
        for (Random random(rules.code()); rungs.errors < 25;) {
            const Position start = position_rich_in_mills(rules, random);
            if (start.placements_left() > 0 || is_lost(start)) continue;
            const Game played = play_game(Level::beginner, Level::novice, random.next(), {.start = start});
            check_game(played.up_to(24), tables_for_all_rules(), rungs);
        }
    }
}

TEST_CASE("under all house rules, an ending that is dealt is won as it says") {
    for (const Rules rules : std::span(all_rules).subspan(1)) {
        const auto ending =
            fresh_ending({{5, 3}, EndingGoal::win, Difficulty::easy, rules}, Random(1), tables_for_all_rules());
        const auto even =
            fresh_ending({{3, 3}, EndingGoal::win, Difficulty::medium, rules}, Random(1), tables_for_all_rules());
        REQUIRE((ending && even));
        for (const FreshEnding& each : {*ending, *even}) {
            CHECK(each.position.rules() == rules);
            CHECK(game(joined(to_texts(each.goal.line)), each.position).outcome().value().winner ==
                  each.position.to_move());
        }
    }
}

}  // namespace
}  // namespace millwright::testing
