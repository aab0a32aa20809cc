#include "helpers/testing.hpp"
#include "notation/refusal.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("positions and moves read back as they were written") {
    CHECK(to_text(Position()) == ".../.../.../....../.../.../... w 9 9");
    for (const Position& sample : sample_positions(500)) {
        REQUIRE(position(to_text(sample, true)) == sample);
        for (const Move each : legal_moves(sample)) REQUIRE(parse_move(sample, to_text(each)) == each);
    }
}

TEST_CASE("an impossible position is refused with its cause") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "seven rows"},
        {".../.../... w 9 9", "this one has 3"},
        {".../.../.../...../.../.../... w 9 9", "Rank 4"},
        {".../.X./.../....../.../.../... w 9 9", "only W, B"},
        {".../.../.../....../.../.../... x 9 9", "write w or b"},
        {".../.../.../....../.../.../... w nine 9", "\"nine\" is not a count"},
        {".../.../.../....../.../.../... w 99999999999 9", "not a count"},
        {".../.../.../....../.../.../... w -1 -1", "0 to 9"},
        {"W../.../.../....../.../.../... w 9 9", "White has 10 men"},
        {".../.../.../....../.../.../... w 9 8", "must be equal"},
        {".../.../.../....../.../.../... b 9 9", "one man fewer"},
        {"WWW/BB./.../....../.../.../... w 0 0", "Black has only two men"},
        {"WWW/.../.../....../.../.../... b 0 0", "too few"},
        {".../.../.../....../.../.../... w 9 9 -3", "between 0 and"},
    };
    for (const auto& [text, cause] : cases) {
        const auto parsed = parse_position(text);
        REQUIRE_FALSE(parsed);
        CHECK(mentions(parsed.error().message, cause));
    }
}

TEST_CASE("an illegal move is refused with the rule that it breaks") {
    const Position placing = position("WW./BBB/.../....../B../.../W.. w 5 5");
    const Position sliding = position("WB./.W./.../B...W./..B/WW./..B w 0 0");
    const auto cause = [](const Position& from, std::string_view text) {
        return parse_move(from, text).error().message;
    };
    CHECK(cause(placing, "g7xd6") == "d6 is in a mill, so it is safe. Take c3.");
    CHECK(mentions(cause(placing, "g7"), "must take a man: c3"));
    CHECK(mentions(cause(placing, "g7xa1"), "no Black man on a1"));
    CHECK(mentions(cause(placing, "g4xc3"), "Only a move that closes a mill"));
    CHECK(mentions(cause(placing, "d6"), "d6 is occupied"));
    CHECK(mentions(cause(placing, "a7-a4"), "still has 5 in hand"));
    CHECK(mentions(cause(placing, "d4"), "no point d4"));
    CHECK(mentions(cause(placing, "hello"), "not a move"));
    CHECK(mentions(cause(sliding, "g7"), "no men left to place"));
    CHECK(mentions(cause(sliding, "d6-g7"), "g7 is not next to d6"));
    CHECK(mentions(cause(sliding, "d7-g7"), "not White’s"));
    CHECK(mentions(refusal(sliding, {Point::a7}), "shut in"));
}

TEST_CASE("points with no sign between them mean what clicks on them would") {
    CHECK(parse_move(game("d6 b2 f6 d2").position(), "b6b2") == move("b6xb2"));
    const Position flying = position("WW./.../.../....B./..W/BB./... w 0 0");
    CHECK(parse_move(flying, "d7d6") == move("d7-d6"));
    for (const char* text : {"e3g7b2", "e3g7xb2", "E3 to G7 takes B2", "e3-g7(b2)"})
        CHECK(parse_move(flying, text) == move("e3-g7xb2"));
    for (const char* text : {"", "xb2", "e3 g7", "e3xg7-b2", "e3-g7-b2", "e3-"}) CHECK(!parse_move_form(text));
}

}  // namespace
}  // namespace millwright::testing
