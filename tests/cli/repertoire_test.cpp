#include <csignal>
#include <thread>

#include "helpers/process.hpp"
#include "support/random.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("games tree counts turned and transposed games in one row, for anybody or for one name") {
    const TemporaryFolder home;
    const std::string games =
        "[White \"Ada\"]\n1. d2 d6 2. f4 b4 1-0\n\n[Black \"ada\"]\n1. b4 f4 2. d6 d2 1/2-1/2\n\n"
        "[White \"Ben\"]\n1. f4 d6 2. d2 b4 0-1\n\n[White \"Ben\"]\n1. a7 *\n";
    REQUIRE(cli({"games", "import", "-"}, games, home.path()).status == 0);
    const auto tree = [&](Strings more) {
        more.insert(more.begin(), {"games", "tree", "--json"});
        return cli(more, {}, home.path());
    };
    CHECK(
        tree({}).output.starts_with(R"({"move":"d2","games":3,"white_wins":1,"draws":1,"black_wins":1,"value":null})"));
    CHECK(tree({}).objects().size() == 2);
    const std::string pair = to_text(game("d2 d6 f4").position());
    CHECK(tree({pair}).objects().at(0)["games"] == 3);
    CHECK(tree({pair, "--player", "ADA"}).objects().at(0)["games"] == 2);
    CHECK(tree({"--player", "Cem"}).output == "");
    CHECK(tree({"no position"}).status == 1);
}

TEST_CASE("a repertoire is built, checked, and goes to another learner as PGN") {
    const TemporaryFolder home, elsewhere;
    const std::string file = (home.path() / "mine.pgn").string();
    CHECK(cli({"repertoire", "export", file}, {}, home.path()).status == 1);
    cli({"games", "import", "-", "--side", "white"}, "1. d2 d6 2. f4 b4 3. f6 0-1\n\n1. d2 d6 2. f4 b4 3. f6 f2 0-1\n",
        home.path());
    CHECK(cli({"repertoire", "build", "--json"}, {}, home.path()).objects().at(0)["added"] == 6);
    CHECK(cli({"repertoire", "import", "-", "--side", "black"}, "1. d2 d6 {solid}", home.path()).status == 0);
    const Finished checked = cli({"repertoire", "check", "--json"}, {}, home.path());
    CHECK(checked.objects().at(0)["flagged"].at(0)["move"] == "f6");
    CHECK(checked.objects().at(1)["proven"] == 1);
    REQUIRE(cli({"repertoire", "export", file}, {}, home.path()).status == 0);
    REQUIRE(cli({"repertoire", "import", file}, {}, elsewhere.path()).status == 0);
    CHECK(cli({"repertoire", "check", "--json"}, {}, elsewhere.path()).output == checked.output);
}

TEST_CASE("a kill while a repertoire is edited loses nothing that was there, and adds a line whole or not at all") {
    const TemporaryFolder home;
    Random random(4);
    const auto stored = [&] {
        return open_profile(home.path(), first_learner).profile.openings.repertoire(Side::white).tree();
    };
    GameTree before = stored();
    auto wait = std::chrono::microseconds(5000);
    int finished = 0, cut_short = 0;
    for (int round = 0; round < 60; ++round) {
        Game line;
        while (line.plies() < 9) line.play(random.pick(legal_moves(line.position())));
        Process editor({program("millwright-cli"), "repertoire", "import", "-", "--side", "white"},
                       {"MILLWRIGHT_HOME=" + home.path().string()}, joined(to_texts(line.moves())));
        std::this_thread::sleep_for(wait);
        editor.kill(SIGKILL);
        editor.wait();
        GameTree grown = before;
        grown.merge(GameTree(line));
        const GameTree now = stored();
        REQUIRE((now == grown || (now == before && editor.output().empty())));
        // The kills close in on the moment of the write.
        ++(now == grown ? finished : cut_short);
        wait = now == grown ? wait * 4 / 5 : wait * 5 / 4;
        before = now;
    }
    CHECK((finished > 0 && cut_short > 0));
}

}  // namespace
}  // namespace millwright::testing
