// The partners and Perfect's traps, with the tables. docs/figures.md has longer matches.
#include "full/solved.hpp"
#include "helpers/process.hpp"
#include "judge/best_play.hpp"
#include "judge/danger.hpp"
#include "notation/record.hpp"
#include "opponents/match.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("each partner beats the one below, and not always") {
    for (std::size_t rung = 1; rung < all_partners.size(); ++rung) {
        const double share =
            play_match(all_partners[rung], all_partners[rung - 1], {.games = 80, .tables = &whole_tables()}).share();
        CHECK_MESSAGE((share > 0.52 && share < 0.83), partner_names[all_partners[rung]], " scores ", share);
    }
}

TEST_CASE("in a draw, Perfect, a hint and Fox each leave a person more to get wrong than Bear does") {
    const Judge judge(whole_tables());
    double bear = 0, fox = 0, hint = 0, perfect = 0;
    for (int seed = 0; seed < 10; ++seed) {
        const Game played = play_game(Partner::owl, Partner::owl, seed, {.tables = &whole_tables()});
        for (int ply = 4; ply < std::min(played.plies(), 24); ++ply) {
            const Game before = played.up_to(ply);
            if (judge.value(before) != Value::draw) continue;
            const auto risk_after = [&](Move made) {
                return judge.throws_away(before, made) ? 0 : predict(before.with(made), judge).risk();
            };
            const auto move_of = [&](Opponent who) { return Computer(who, seed, judge).reply(before, {}).move; };
            bear += risk_after(move_of(Partner::bear));
            fox += risk_after(move_of(Partner::fox));
            perfect += risk_after(move_of(Level::perfect));
            hint += risk_after(choose(before, PlayStyle::advice, judge));
        }
    }
    MESSAGE("risks left: ", bear, ", ", fox, ", ", hint, ", ", perfect);
    CHECK(fox > 1.1 * bear);
    CHECK(hint > 1.5 * bear);
    CHECK(perfect > 1.5 * bear);
}

TEST_CASE("predict and review give the same risk, and fit-people refuses too few games") {
    const std::string record = to_pgn({.tree = GameTree(game("d7-a7", position(easy_to_lose)))});
    const auto risk_by = [&](const char* command) {
        return cli({command, "-", "--json"}, record, solved_home()).objects().at(0)["moves"][0]["risk"].get<double>();
    };
    CHECK(risk_by("predict") > 0.5);
    CHECK(std::abs(risk_by("predict") - risk_by("review")) < 0.01);

    const TemporaryFolder folder;
    const Path weights = folder.path() / "weights.cpp";
    CHECK(cli({"fit-people", "-", weights.string()}, record, solved_home()).status == 1);
    CHECK_FALSE(std::filesystem::exists(weights));
    std::string games;
    for (int seed = 0; seed < 8; ++seed)
        games += to_pgn({.tree = GameTree(play_game(Partner::mouse, Partner::mouse, seed))});
    const auto fit =
        cli({"fit-people", "-", weights.string(), "--hold-out", "4", "--json"}, games, solved_home()).objects().at(0);
    CHECK(fit["games"] == 6);
    CHECK(fit["held_out"]["named"] > 0);
    CHECK(mentions(bytes_of(weights), "shipped_people"));
}

}  // namespace
}  // namespace millwright::testing
