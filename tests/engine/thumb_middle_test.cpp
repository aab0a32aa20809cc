#include "coach/concepts/concept.hpp"
#include "content/thumb/thumb.hpp"
#include "helpers/testing.hpp"

namespace millwright::testing {
namespace {

const ThumbRule& middle_game_rule(std::string_view name) {
    REQUIRE(find_thumb_rule(name));
    return *find_thumb_rule(name);
}

bool follows_rule(std::string_view name, const std::string& board) {
    return middle_game_rule(name).applies(position(board + " 0 0"));
}

std::vector<Position> samples_of_rule(std::string_view name) {
    Random random(1);
    std::vector<Position> samples;
    for (int tries = 0; tries < 20'000; ++tries)
        if (const auto sample = middle_game_rule(name).sample(random)) samples.push_back(*sample);
    REQUIRE(samples.size() > 100);
    return samples;
}

TEST_CASE("a working mill has an unguarded way out, or an unguarded gap") {
    const std::string white_works = "..W/W../BB./BBB..W/W../WB./WBW", guarded = "W.W/WB./WB./BB..BB/.B./WWW/... w",
                      open = ".WB/.B./WWB/.BB.WB/WBW/WW./..B w", blockable = ".WB/.B./WWB/.BB..B/WBW/W.W/.WB w";
    CHECK(follows_rule("working-mill", white_works + " w"));
    CHECK_FALSE(follows_rule("working-mill", white_works + " b"));
    CHECK_FALSE(follows_rule("working-mill", guarded));
    CHECK(follows_rule("working-mill", open));
    CHECK_FALSE(follows_rule("working-mill", blockable));
    CHECK(follows_rule("idle-mill", guarded));
    CHECK_FALSE(follows_rule("idle-mill", blockable));
}

TEST_CASE("the rules about working mills mean what the coach means") {
    const auto coach_count = [](const Position& board) {
        return concepts::working_mill.count(board, board.to_move(), {board, board, Judge(Tables::none())});
    };
    for (const Position& sample : samples_of_rule("working-mill"))
        REQUIRE(middle_game_rule("working-mill").applies(sample) == (coach_count(sample) == 1));
    for (const Position& sample : samples_of_rule("idle-mill")) REQUIRE(coach_count(sample) == 0);
}

TEST_CASE("an open mill has redundancy if no capture leaves its side without a threat to make") {
    CHECK(follows_rule("redundancy", "B.B/BBW/.../...BW./WB./WW./.WB b"));
    CHECK_FALSE(follows_rule("redundancy", "B.B/BBW/.../.W.B../WB./.WW/.WB b"));
    CHECK_FALSE(follows_rule("redundancy", "B.B/BBW/.../...B../WB./WWW/.WB b"));  // it is closed
}

TEST_CASE("an exchange gains a man for the side that takes first and last") {
    CHECK(follows_rule("first-and-last", ".BW/..B/.B./BW..WW/.WW/.W./BBB w"));  // Black cannot take back
    CHECK(follows_rule("first-and-last", ".W./WWB/.W./BBWW.B/W../WBB/B.B w"));  // White takes again
    CHECK_FALSE(follows_rule("first-and-last", "B.B/BB./B.W/.B..W./BWW/..W/W.W w"));
    CHECK_FALSE(follows_rule("first-and-last", "W.W/WB./WB./BB..BB/.B./WWW/... w"));  // nothing to take
}

TEST_CASE("a lead of one man is measured with seven men and with six") {
    CHECK(follows_rule("lead-with-seven", "B.W/.BW/WB./.W..W./.B./BW./WB. w"));
    CHECK_FALSE(follows_rule("lead-with-seven", "WW./.W./B../B.BWW./..B/.../BW. w"));
    for (const Position& sample : samples_of_rule("lead-with-seven"))
        REQUIRE(sample.my_total() == sample.their_total() + 1);
}

TEST_CASE("three men a ring are counted for the mover") {
    const std::string only_black = "W.B/BW./WBW/BW..BW/BWB/.B./WBW";
    CHECK(follows_rule("three-a-ring", only_black + " b"));
    CHECK_FALSE(follows_rule("three-a-ring", only_black + " w"));
}

TEST_CASE("the inner and outer rings are swapped where the middle ring is the fullest") {
    CHECK(follows_rule("ring-swap", "W../BWB/.../.W..B./.../WBW/..B w"));
    CHECK_FALSE(follows_rule("ring-swap", "BWB/W../.../W....B/.../..B/WBW w"));
    CHECK_FALSE(middle_game_rule("ring-swap").outcome(Position(), Tables::none()));
}

}  // namespace
}  // namespace millwright::testing
