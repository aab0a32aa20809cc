#include "helpers/process.hpp"

namespace millwright::testing {
namespace {

const std::string empty_board = ".../.../.../....../.../.../... w 9 9";

TEST_CASE("perft") {
    CHECK(cli({"perft", empty_board, "3", "--json"}).objects().at(0)["nodes"] == 12144);
    CHECK(cli({"--json", "perft", empty_board, "0"}).objects().at(0)["nodes"] == 1);
    CHECK(cli({"perft", empty_board, "2"}).output == "552\n");
}

TEST_CASE("analyse gives a move, reasons and terms that add up") {
    const auto answer = cli({"analyse", must_block, "--depth", "4", "--json"}).objects().at(0);
    CHECK(answer["best"].get<std::string>().ends_with("-f2"));
    CHECK(answer["line"][0] == answer["best"]);
    CHECK(answer["depth"] == 4);
    CHECK(answer["reasons"][0]["kind"] == "blocks-mill");
    double sum = 0;
    for (const auto& term : answer["terms"]) sum += term.get<double>();
    CHECK(sum == doctest::Approx(answer["static"].get<double>()));
}

TEST_CASE("analyse answers each line of its input, bad and finished ones too") {
    const Finished done = cli({"analyse", "--depth", "2", "--json"},
                              empty_board + "\r\n\nnonsense\nWWW/BB./.../....../.../.../... b 0 0\n");
    CHECK(done.status == 1);
    CHECK(mentions(done.errors, "Line 3"));
    const auto answers = done.objects();
    REQUIRE(answers.size() == 3);
    CHECK(answers[1].contains("error"));
    CHECK(answers[2]["best"].is_null());
}

TEST_CASE("analyse and review say once, on standard error, that they estimate and how to change that") {
    const TemporaryFolder folder;
    const std::string games = (folder.path() / "games.pgn").string();
    REQUIRE(write_file(games, "1. d6 *\n\n1. f4 *\n"));
    const Finished review = cli({"review", games, "--json"});
    const Finished analysis = cli({"analyse", "--depth", "2", "--json"}, empty_board + "\n" + must_block);
    for (const Finished& done : {review, analysis}) {
        CHECK(done.status == 0);
        CHECK(done.objects().size() == 2);
        CHECK(std::ranges::count(done.errors, '\n') == 1);
        CHECK(mentions(done.errors, "is an estimate"));
        CHECK(mentions(done.errors, "millwright-cli solve"));
    }
    CHECK(mentions(cli({"analyse", must_block, "--depth", "2", "--no-tables"}).errors, "leave out --no-tables"));
    CHECK(cli({"analyse", "WWW/BB./.../....../.../.../... b 0 0"}).errors.empty());
}

TEST_CASE("review gives every move its reasons, and an error its story, better line and takeaway") {
    const TemporaryFolder folder;
    const Path games = folder.write("games.txt", "1. d6 f4 2. b4 g4 3. a7 e4xd6\n");
    const auto moves = cli({"review", games.string(), "--json"}).objects().at(0)["moves"];
    CHECK(moves[0]["reasons"][0]["points"] == std::vector{"d6"});
    CHECK(moves[0]["replies"] == 23);
    CHECK_FALSE(moves[0].contains("story"));
    const auto& error = moves[4];
    CHECK(error["cause"] == "missed-block");
    CHECK(error["lesson"] == "threats-and-blocks");
    CHECK(error["better_line"][0] == error["better"]);
    CHECK(mentions(error["takeaway"].get<std::string>(), "two enemy men in a line"));
    CHECK(error.at("evidence").is_null());  // without the tables, no line is known to keep the value
    std::vector<std::string> told;
    for (const auto& stage : error["story"]) told.append_range(stage["moves"].get<std::vector<std::string>>());
    CHECK(error["line"] == told);
    CHECK(told.front() == "a7");
}

TEST_CASE("a shared copy that is not where MILLWRIGHT_TABLES says is named") {
    const TemporaryFolder home;
    const Finished done = run({program("millwright-cli"), "probe", must_block},
                              {"MILLWRIGHT_HOME=" + home.path().string(), "MILLWRIGHT_TABLES=/school/share"});
    CHECK(done.status == 1);
    CHECK(mentions(done.errors, "/school/share/moving-3.mwt"));
}

TEST_CASE("match repeats with its seed") {
    const Strings command{"match", "squire", "beginner", "--games", "10", "--seed", "4", "--json"};
    const auto score = cli(command).objects().at(0);
    CHECK(score["wins"].get<int>() + score["draws"].get<int>() + score["losses"].get<int>() == 10);
    CHECK(score["wins"] > 7);
    CHECK(cli(command).objects().at(0) == score);
}

TEST_CASE("predict gives each ply its chances, and no risk without the tables") {
    const Finished opening = cli({"predict", "-", "--json"}, "d6 d2 f4 f4");
    CHECK(opening.status == 1);
    const auto moves = opening.objects().at(0)["moves"];
    REQUIRE(moves.size() == 3);
    CHECK(moves[1]["chances"].size() == 23);
    CHECK(moves[1]["chances"]["d2"] > moves[1]["chances"]["a1"]);
    CHECK(moves[1]["risk"].is_null());
}

TEST_CASE("the exit status tells bad input from wrong usage") {
    const TemporaryFolder folder;
    CHECK(cli({"check", (source_folder / "lessons").string()}).status == 0);
    const Finished broken = cli({"check", "--json", folder.write("x.json", "{").string()});
    CHECK(broken.status == 1);
    CHECK(mentions(broken.objects().at(0)["cause"].get<std::string>(), "not valid JSON"));
    CHECK(cli({"perft", "nonsense", "1"}).status == 1);
    for (const Strings& wrong :
         {Strings{}, Strings{"dance"}, Strings{"perft", empty_board}, Strings{"perft", empty_board, "-1"},
          Strings{"match", "easy", "wizard", "--games", "1"}})
        CHECK(cli(wrong).status == 2);
    CHECK(cli({"--help"}).status == 0);
}

TEST_CASE("replay and review answer for each game, and a broken one makes the status bad") {
    const Path records = source_folder / "tests/data/records";
    const Finished two = cli({"replay", (records / "playok-two-games.txt").string(), "--json"});
    CHECK(two.status == 0);
    CHECK(two.objects().at(1)["plies"] == 22);
    CHECK(two.objects().at(1)["stated_result"] == "0-1");

    const Finished typo = cli({"review", (records / "typo.txt").string(), "--json"});
    CHECK(typo.status == 1);
    CHECK(typo.objects().at(0)["error"]["ply"] == 9);
    CHECK(typo.objects().at(0)["moves"].size() == 8);
    CHECK(typo.objects().at(0)["moves"][0]["proven"] == false);
    CHECK(cli({"replay", "-"}, "no game here").status == 1);
}

TEST_CASE("output that cannot be written, and memory that runs out, end the program in words") {
    for (const char* arguments : {"perft '.../.../.../....../.../.../... w 9 9' 1", "--help"}) {
        const Finished full =
            run({"sh", "-c", "\"$0\" " + std::string(arguments) + " >/dev/full", program("millwright-cli")});
        CHECK(full.status == 1);
        CHECK(mentions(full.errors, "output cannot be written"));
    }
    if (thinning > 1) return;  // a sanitizer needs terabytes of address space
    const Finished starved =
        run({"sh", "-c", "ulimit -v 100000; head -c 60000000 /dev/zero | \"$0\" replay -", program("millwright-cli")});
    CHECK(starved.status == 1);
    CHECK(mentions(starved.errors, "not enough memory"));
}

TEST_CASE("a relative XDG_DATA_HOME is ignored") {
    const TemporaryFolder home;
    run({"env", "-u", "MILLWRIGHT_HOME", "-C", home.path().string(), program("millwright-cli"), "play", "--two"},
        {"HOME=" + home.path().string(), "XDG_DATA_HOME=here"}, "d6\n");
    CHECK(std::filesystem::exists(profile_file(home.path() / ".local/share/millwright")));
    CHECK(!std::filesystem::exists(home.path() / "here"));
}

TEST_CASE("the text mode takes a move in any spelling") {
    const std::string output = cli({"play", "--two"}, "d6\nb2\nf6\nD2\nb6b2\n").output;
    CHECK(mentions(output, "b6, and takes b2"));
}

TEST_CASE("openings lists the book without the tables, and endings says what it needs") {
    const auto lines = cli({"openings", "--json", "--no-tables"}).objects();
    REQUIRE(lines.size() == shipped_content().book.lines().size());
    const auto rush = *std::ranges::find_if(
        lines, [](const auto& line) { return mentions(line["name"].template get<std::string>(), "Mill Rush"); });
    CHECK(rush["kind"] == "sound");
    CHECK(rush["moves"][4] == "f2");
    CHECK(rush["idea"] != "");
    CHECK(mentions(cli({"openings", "--drill", "white"}, "d2\n").output, "Black plays d6"));
    CHECK(mentions(cli({"endings", "7v4", "--json"}).output, "solve"));
    CHECK(mentions(cli({"endings", "2v4", "--json"}).output, "like 7v4"));
}

TEST_CASE("check only warns about a lesson of format 1, unless it is strict") {
    const TemporaryFolder folder;
    const std::string file =
        folder
            .write("old.json",
                   R"({"format": 1, "id": "x", "title": "X", "steps": [{"text": "Play a7-d7.", "position": ")" +
                       must_block + "\"}]}")
            .string();
    const auto lenient = cli({"check", file, "--json"});
    CHECK(lenient.status == 0);
    CHECK(lenient.output == "");
    CHECK(cli({"check", file, "--strict"}).status == 1);
}

}  // namespace
}  // namespace millwright::testing
