#include "authoring/check.hpp"
#include "full/solved.hpp"
#include "helpers/reference.hpp"
#include "opponents/match.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("every reference tally, value and distance holds") {
    CHECK(check_tallies(whole_tables().set(standard_rules)) == 546);
    CHECK(check_values(whole_tables()) == 3387);
}

TEST_CASE("the critical positions have the reference's sound moves") {
    for (const auto& row : table("critical.tsv")) {
        Moves expected;
        for (const std::string_view text : words_of(row[2])) expected.push_back(move(text));
        CHECK(sorted(keeping_moves(whole_tables().move_values(position(row[0])).value())) == sorted(expected));
    }
}

TEST_CASE("the commands use the tables, unless told not to") {
    const std::string lost = to_text(game("a7 d6 d7 g7").position());
    CHECK(cli({"probe", lost, "--json"}, {}, solved_home()).output == "{\"value\":\"loss\",\"distance\":null}\n");
    CHECK(cli({"probe", lost, "--no-tables"}, {}, solved_home()).status == 1);
    CHECK(cli({"analyse", lost, "--depth", "2", "--json"}, {}, solved_home()).objects().at(0)["value"] == "loss");
    CHECK(cli({"tally", "--json"}, {}, solved_home()).objects().size() == 546);
    CHECK(cli({"verify"}, {}, solved_home()).status == 0);
    CHECK(cli({"verify"}).status == 1);
}

TEST_CASE("Perfect never gives away any value") {
    for (int seed = 0; seed < 10; ++seed) {
        const Side side = side_names.values()[seed % 2];
        const Game played =
            play_game(side == Side::white ? Level::perfect : Level::knight,
                      side == Side::white ? Level::knight : Level::perfect, seed, {.tables = &whole_tables()});
        for (int ply = index(side); ply < played.plies(); ply += 2)
            REQUIRE_FALSE(Judge(whole_tables()).throws_away(played.up_to(ply), played.moves()[ply]));
        CHECK(played.outcome()->winner != opponent(side));
    }
}

TEST_CASE("the course, the book and the puzzles are proven, without a warning") {
    const auto [faults, warnings] = check(shipped_content(), whole_tables());
    for (const Faults* found : {&faults, &warnings})
        for (const Fault& fault : *found) FAIL_CHECK(fault.text());

    const Step losing_fork{.game = Game(position("W../.B./.../....B./.../.../..W w 7 7")),
                           .goal = MoveGoal{Deed::motif, Motif::fork}};
    CHECK(check(Lesson{.steps = {losing_fork}, .format = 1}, whole_tables(), {}).faults.size() == 2);
}

}  // namespace
}  // namespace millwright::testing
