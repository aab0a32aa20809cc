#include "helpers/coached.hpp"
#include "helpers/process.hpp"

namespace millwright::testing {
namespace {

struct Shelf {
    TemporaryFolder home;

    Finished games(Strings arguments) const {
        arguments.insert(arguments.begin(), "games");
        arguments.emplace_back("--json");
        return cli(arguments, {}, home.path());
    }
    std::string file(const char* name, std::string_view text) const { return home.write(name, text).string(); }
    std::string sides() const {
        Strings all;
        for (const auto& each : games({"list"}).objects()) all.push_back(each["side"].is_null() ? "-" : each["side"]);
        return joined(all);
    }
};

TEST_CASE_FIXTURE(Shelf, "games import counts what is new, known and faulty, and list shows each game") {
    const std::string club = (source_folder / "tests/data/records/annotated.pgn").string();
    CHECK(games({"list"}).output == "");
    CHECK(games({"import", club, "--me", "PLAYER b"}).output ==
          "{\"added\":1,\"known\":0,\"faulty\":0,\"faults\":[],\"set_aside\":[]}\n");
    const auto first = games({"list"}).objects().at(0);
    CHECK(first["white"] == "Player A");
    CHECK(first["date"] == "2026-08-07");
    CHECK(first["side"] == "black");
    CHECK(first["result"] == "1-0");
    CHECK(first["moves"].size() == 31);

    const Finished again = games({"import", club, file("slip.txt", "1. d6 f4 2. d4"), "no such file"});
    CHECK(again.status == 1);
    CHECK(mentions(again.errors, "slip.txt: Line 1: Move 2"));
    CHECK(mentions(again.errors, "no such file"));
    CHECK(again.output.starts_with("{\"added\":1,\"known\":1,\"faulty\":1,"));
    cli({"play", "--two"}, "d6\n", home.path());
    const auto listed = games({"list"}).objects();
    REQUIRE(listed.size() == 3);
    CHECK(listed[0] == first);
    CHECK(listed[1]["date"].is_null());
    CHECK(listed[2]["result"] == "*");
}

TEST_CASE_FIXTURE(Shelf,
                  "the learner's name is remembered and found in earlier games, and a side serves without names") {
    games({"import", file("a.pgn", "[White \"Émile\"]\n[Black \"Bea\"]\n1. d6 *")});
    CHECK(sides() == "-");
    CHECK(mentions(games({"import", file("b.pgn", "[White \"Bea\"]\n[Black \"Cy\"]\n1. d6 *"), "--me", "éMILE"}).errors,
                   "Nobody in these games"));
    games({"import", file("c.pgn", "[White \"Cy\"]\n[Black \"ÉMILE\"]\n1. d6 *\n\n1. a1 *"), "--side", "white"});
    CHECK(sides() == "white - black white");
    CHECK(games({"import", "a.pgn", "--side", "red"}).status == 2);
}

TEST_CASE_FIXTURE(Shelf, "an import says what it set aside, and a name with a line break does not double its game") {
    const Finished mail = games({"import", file("mail.txt", "Dear Ben,\n1. d6 d2")});
    CHECK(mail.status == 0);
    CHECK(mail.objects().at(0)["set_aside"] == nlohmann::json{"mail.txt: Line 1: \"Dear Ben,\" is left out."});
    games({"import", (source_folder / "tests/data/misread/name-newline.json").string(),
           file("date.pgn", "[Date \"spring\"]\n1. a1")});
    const std::string out = (home.path() / "out.pgn").string();
    games({"export", out});
    CHECK(games({"import", out}).output.starts_with("{\"added\":0,\"known\":3,"));
}

TEST_CASE_FIXTURE(Shelf, "the errors of an imported game are trained without being asked for first") {
    const std::string before = cli({"train", "--mode", "own"}, "quit\n", home.path()).output;
    CHECK_FALSE(mentions(before, "Puzzle 1"));
    games({"import", file("lost.pgn", to_pgn({.tree = lost_game().tree})), "--side", "white"});
    CHECK(mentions(cli({"train", "--mode", "own"}, "quit\n", home.path()).output, "Puzzle 1"));
}

TEST_CASE_FIXTURE(Shelf, "one game can be exported, and Sanmill gets a file for each") {
    games({"import", file("three.txt", "1. d6 d2 1-0\n1. b4 a4 0-1\n1. a1 *")});
    const auto path = [&](const char* name) { return (home.path() / name).string(); };
    CHECK(games({"export", path("one.pgn"), "--game", "2", "--for", "sanmill"}).objects().at(0)["files"] ==
          Strings{path("one.pgn")});
    CHECK(bytes_of(path("one.pgn")).ends_with("]\n\n1. b4 a4 0-1\n\n"));
    CHECK(games({"export", path("none.pgn"), "--game", "9"}).status == 1);
    CHECK_FALSE(std::filesystem::exists(path("none.pgn")));

    const auto all = games({"export", path("all.pgn"), "--for", "sanmill"}).objects().at(0);
    CHECK(all["files"] == Strings{path("all-1.pgn"), path("all-2.pgn"), path("all-3.pgn")});
    CHECK(all["file"] == path("all-1.pgn"));
    CHECK(bytes_of(path("all-2.pgn")) == bytes_of(path("one.pgn")));
    CHECK(games({"export", path("all.pgn"), "--for", "sanmill"}).status == 0);
    file("mine-2.pgn", "precious");
    CHECK(mentions(games({"export", path("mine.pgn"), "--for", "sanmill"}).errors, "mine-2.pgn"));
    CHECK(bytes_of(path("mine-2.pgn")) == "precious");
    CHECK_FALSE(std::filesystem::exists(path("mine-1.pgn")));
}

TEST_CASE_FIXTURE(Shelf, "numbers are decimal and a file's name may stand in square brackets") {
    const std::string script =
        R"(cd "$MILLWRIGHT_HOME" && "$0" games import '[club]' && "$0" games export out --game "$1")";
    std::string ten;
    for (const char* move : {"a1", "a4", "a7", "b2", "b4", "b6", "c3", "c4", "c5", "d1"})
        ten += std::string("1. ") + move + " *\n";
    file("[club]", ten);
    for (const auto& [number, move] : {std::pair{"010", "1. d1"}, {"08", "1. c4"}}) {
        CHECK(run({"sh", "-c", script, program("millwright-cli"), number}, {"MILLWRIGHT_HOME=" + home.path().string()})
                  .status == 0);
        CHECK(mentions(bytes_of(home.path() / "out"), move));
    }
}

TEST_CASE_FIXTURE(Shelf, "an exported library comes back as it was, here and in another profile") {
    const Path records = source_folder / "tests/data/records";
    games({"import", (records / "annotated.pgn").string(), (records / "set-up.pgn").string(),
           (records / "typo.txt").string()});
    cli({"play", "--level", "easy"}, "d6\nresign\nconfirm\n", home.path());
    cli({"play", "--two"}, "", home.path());
    const std::string exported = (home.path() / "all.pgn").string();
    CHECK(games({"export", exported}).objects().at(0)["games"] == 5);
    CHECK(mentions(read_text_file(exported).value(), "(1... b6 {also playable})"));
    CHECK(games({"import", exported}).output.starts_with("{\"added\":0,\"known\":5,\"faulty\":0,"));
    CHECK(games({"import", exported, "--learner", "Bea"}).objects().at(0)["added"] == 5);
    const auto own = games({"list"}).objects(), theirs = games({"list", "--learner", "Bea"}).objects();
    for (std::size_t i = 0; i < own.size(); ++i)
        for (const char* key : {"white", "black", "date", "start", "moves", "result"})
            CHECK(own[i][key] == theirs.at(i)[key]);

    Strings again = games({"export", exported, "--for", "sanmill"}).objects().at(0)["files"];
    // The set-up position is in Sanmill's text.
    CHECK(std::ranges::any_of(again, [](const std::string& each) { return bytes_of(each).contains("O*"); }));
    again.insert(again.begin(), "import");
    CHECK(games(again).output.starts_with("{\"added\":0,\"known\":5,\"faulty\":0,"));
    CHECK(games({"export", exported, "--for", "chess"}).status == 2);

    CHECK(games({"export", profile_file(home.path(), "Bea").string()}).status == 1);
    CHECK(games({"export", exported, "--learner", "Nobody"}).status == 1);
    CHECK(games({"export", (home.path() / "no folder/all.pgn").string()}).status == 1);
}

TEST_CASE_FIXTURE(Shelf, "insights count the learner's games alone, and name no habit from too few") {
    const auto insights = [&] { return cli({"insights", "--json"}, {}, home.path()).objects().at(0); };
    const auto add = [&](const char* white, const char* black) {
        const std::string pgn = to_pgn({.tags = {{{"White", white}, {"Black", black}}}, .tree = lost_game().tree});
        REQUIRE(games({"import", file("game.pgn", pgn), "--me", "Ada"}).status == 0);
    };
    CHECK(insights()["games"] == 0);
    for (const char* opponent : {"Bea", "Cem", "Dan"}) add("Ada", opponent);
    add("Bea", "Ada");
    add("Bea", "Cem");
    CHECK(insights()["games"] == 4);
    CHECK(insights()["habits"].empty());
    CHECK(mentions(cli({"insights"}, {}, home.path()).output, "4 games are too few"));

    add("Ada", "Eve");
    const auto found = insights();
    CHECK(found["proven"] == false);
    CHECK(found["errors"]["flying"] == 4);
    CHECK(found["by_colour"]["black"]["errors"] == 0);
    CHECK(found["habits"].at(0)["count"] == 4);
    CHECK(cli({"insights", "--learner", "Nobody"}, {}, home.path()).status == 1);
}

TEST_CASE_FIXTURE(Shelf, "an import that cannot be saved is no success") {
    home.write("profiles", "a file where the folder should be");
    CHECK(games({"import", file("a.txt", "1. d6")}).status == 1);
}

}  // namespace
}  // namespace millwright::testing
