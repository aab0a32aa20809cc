#include "content/thumb/thumb.hpp"

#include <set>

#include "authoring/check.hpp"
#include "helpers/testing.hpp"

namespace millwright::testing {
namespace {

bool has_pattern_of(std::string_view rule, const std::string& board) {
    REQUIRE(find_thumb_rule(rule));
    return find_thumb_rule(rule)->applies(position(board + " 0 0"));
}

// Checked without the tables. Empty if the claim stands.
std::string fault_of_claim(const std::string& board, const std::string& claim) {
    const TemporaryFolder folder;
    const Path file = folder.write("file.json", R"({"format": 1, "id": "x", "title": "X", "steps": [{"text": "T", )"
                                                R"("position": ")" +
                                                    board + R"( 0 0", "claims": [{)" + claim + "}]}]}");
    const Faults faults = check(Content::load(std::array{file})).faults;
    return faults.empty() ? "" : faults[0].text();
}

TEST_CASE("each rule of thumb has a name of its own") {
    const auto names = thumb_rule_names();
    CHECK(std::set(names.begin(), names.end()).size() == names.size());
    CHECK_FALSE(find_thumb_rule("no-such-rule"));
}

TEST_CASE("independent pairs are open twos or forks, and do not need the flyer's point") {
    CHECK(has_pattern_of("independent-pairs", "..B/B.B/.../WW..WW/.../.../... b"));
    CHECK(has_pattern_of("independent-pairs", "..W/.../..B/B.BW../.../..W/W.. b"));
    CHECK_FALSE(has_pattern_of("independent-pairs", ".W./.../..B/B.BW../.../..W/W.. b"));
    CHECK(has_pattern_of("independent-pairs", ".W./.W./.../.B..../WW./B../..B b"));
    CHECK_FALSE(has_pattern_of("independent-pairs", ".../.WW/.../.B..../WW./B../..B b"));
}

TEST_CASE("formations of six: a threat and a fork, strong or weak") {
    const std::string strong = ".W./.W./.W./B...WW/B../.BW/... b", weak = "WW./.W./.W./..B.WW/..B/.../.B. b",
                      fork_spoilt = ".W./.W./.W./B..BWW/B../..W/... b", no_threat = ".W./.W./.W./B...WW/B../BW./... b";
    CHECK(has_pattern_of("threat-and-fork", strong));
    CHECK(has_pattern_of("threat-and-fork", weak));
    CHECK_FALSE(has_pattern_of("threat-and-fork", fork_spoilt));
    CHECK_FALSE(has_pattern_of("threat-and-fork", no_threat));
    CHECK(has_pattern_of("strong-formation", strong));
    CHECK_FALSE(has_pattern_of("strong-formation", weak));
    CHECK(has_pattern_of("mill-pair-corner", strong));
    CHECK(has_pattern_of("mill-pair-corner", "BB./W../..B/.WW.../.W./.W./.W. b"));
    CHECK_FALSE(has_pattern_of("mill-pair-corner", weak));
    CHECK_FALSE(has_pattern_of("mill-pair-corner", fork_spoilt));
}

TEST_CASE("four men are hemmed in") {
    const std::string three_slides = "BWB/.../.WB/...W../BW./.W./..W w", roomy = ".W./W.W/W../W..B.B/B../.W./.B. w";
    CHECK(has_pattern_of("four-off-the-junctions", three_slides));
    CHECK_FALSE(has_pattern_of("four-off-the-junctions", roomy));
    CHECK(has_pattern_of("four-with-three-slides", three_slides));
    CHECK_FALSE(has_pattern_of("four-with-three-slides", roomy));
    CHECK(has_pattern_of("four-with-two-slides", "..B/.WW/.../BW...W/.../.../BWB w"));
    CHECK_FALSE(has_pattern_of("four-with-two-slides", "..B/.WW/.../B..W.W/.../.../BWB w"));
    CHECK(has_pattern_of("five-with-a-mill", ".../WWW/.../B....W/.../.../BWB b"));
    CHECK_FALSE(has_pattern_of("five-with-a-mill", ".../.WW/.../BW...W/.../.../BWB b"));
}

TEST_CASE("safe moves are counted as the coach counts them") {
    const std::string two = ".../.../W../WBB.B./WBW/.BW/BW. w", four = ".../.../.W./WBB.B./WBW/.BW/BW. w";
    CHECK(has_pattern_of("few-safe-moves", two));
    CHECK_FALSE(has_pattern_of("few-safe-moves", four));
    CHECK(fault_of_claim(two, R"("fact": "safe-moves", "count": 2)").empty());
    CHECK(mentions(fault_of_claim(two, R"("fact": "safe-moves", "count": 4)"), "the engine finds 2"));
}

TEST_CASE("without the tables a rule's shares pass, but its name and its pattern are checked") {
    const auto fault = [](const std::string& keys) {
        return fault_of_claim("..B/B.B/.../WW..WW/.../.../... b", R"("fact": "rule", )" + keys);
    };
    CHECK(fault(R"("name": "independent-pairs", "with": 99, "without": 99)").empty());
    CHECK(fault(R"("name": "independent-pairs", "applies": true)").empty());
    CHECK(mentions(fault(R"("name": "independent-pairs", "applies": false)"), "the engine finds true"));
    CHECK(mentions(fault(R"("name": "independent-pears", "applies": true)"), "is unknown"));
    CHECK(mentions(fault(R"("name": "independent-pairs", "with": 3)"), "without"));
}

}  // namespace
}  // namespace millwright::testing
