#include "helpers/process.hpp"

namespace millwright::testing {
namespace {

const std::string walled_in = "BBB/.W./.../W....W/.../W../... b 0 0";
const std::string takes_from_a_mill = "1. a7 b2 2. d7 d2 3. g7xd2 d2 4. a4 f2xa7\n";

TEST_CASE("--rules holds for positions, records and UCI") {
    CHECK(cli({"perft", walled_in, "1"}).output == "51\n");
    CHECK(cli({"perft", walled_in, "1", "--rules", "no-flying"}).output == "0\n");
    CHECK(cli({"replay", "-"}, takes_from_a_mill).status == 1);
    CHECK(cli({"replay", "-", "--rules", "mills-open", "--json"}, takes_from_a_mill).objects().at(0)["rules"] ==
          "mills-open");
    const std::string commands = "position fen " + walled_in + "\ngo depth 2\n";
    CHECK(mentions(cli({"uci", "--rules", "no-flying"}, commands).output, "bestmove (none)"));
    CHECK_FALSE(mentions(cli({"analyse", "--depth", "2", "--rules", "no-flying", must_block}).output, "Fly"));
    CHECK(mentions(cli({"probe", must_block, "--rules", "mills-safe"}).errors, "solve --rules mills-safe"));
}

TEST_CASE("bad rules, and house rules for what keeps to the standard ones, are wrong usage") {
    CHECK(cli({"perft", walled_in, "1", "--rules", "mills-safe,mills-open"}).status == 2);
    const Finished refused = cli({"train", "--rules", "no-flying"});
    CHECK(refused.status == 2);
    CHECK(mentions(refused.errors, "keeps to the standard rules"));
}

TEST_CASE("the library keeps each game's rules, and counts the same moves under other rules apart") {
    const TemporaryFolder home;
    const auto library = [&](const Strings& arguments, std::string_view input = {}) {
        return cli(arguments, input, home.path());
    };
    for (const char* rules : {"standard", "no-flying", "no-flying"})
        library({"games", "import", "-", "--rules", rules}, "1. d6 f4");
    CHECK(library({"games", "list", "--json"}).objects().size() == 2);
    const auto listed = library({"games", "list", "--json", "--rules", "no-flying"}).objects();
    REQUIRE(listed.size() == 1);
    CHECK(listed[0]["start"] == to_text(Position()));
    CHECK(library({"games", "tree", "--json", "--rules", "no-flying"}).objects().at(0)["games"] == 1);
    const std::string file = (home.path() / "all.pgn").string();
    library({"games", "export", file});
    CHECK(library({"games", "import", file, "--json"}).objects().at(0)["known"] == 2);
}

}  // namespace
}  // namespace millwright::testing
