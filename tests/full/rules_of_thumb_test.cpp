#include "authoring/check.hpp"
#include "content/thumb/thumb.hpp"
#include "full/solved.hpp"
#include "helpers/testing.hpp"

namespace millwright::testing {
namespace {

void for_each_choice(PointSet among, int count, const std::function<void(PointSet)>& visit, PointSet chosen = {}) {
    if (count == 0) return visit(chosen);
    PointSet rest = among;
    for (const Point point : among) for_each_choice(rest -= point, count - 1, visit, chosen | point);
}

// Of all the ways to put three men, who are to fly, on these points.
int losses_of_the_flyer(PointSet against, PointSet among, const std::function<bool(const Position&)>& counts) {
    int losses = 0;
    for_each_choice(among, 3, [&](PointSet three) {
        const Position flying = Position::trusted(three, against, 0, Side::white);
        losses += counts(flying) && whole_tables().value(flying) == Value::loss;
    });
    return losses;
}

TEST_CASE("a rule's shares must be those that the tables give") {
    const auto faults_with = [](int with, int without) {
        const TemporaryFolder folder;
        const Path file = folder.write(
            "file.json", R"({"format": 1, "id": "x", "title": "X", "steps": [{"text": "T", )"
                         R"("position": "..B/B.B/.../WW..WW/.../.../... b 0 0", )"
                         R"("claims": [{"fact": "rule", "name": "independent-pairs", "with": )" +
                             std::to_string(with) + R"(, "without": )" + std::to_string(without) + "}]}]}");
        return check(Content::load(std::array{file}), whole_tables()).faults;
    };
    CHECK(faults_with(3, 37).empty());
    CHECK(faults_with(10, 37).size() == 1);
    const Faults faults = faults_with(3, 61);
    REQUIRE(faults.size() == 1);
    CHECK(mentions(faults[0].text(), "It states 3 / 61"));
}

TEST_CASE("a measurement that is stopped gives nothing, and is not remembered") {
    ThumbRule rule = *find_thumb_rule("independent-pairs");
    rule.name = "not-yet-measured";
    std::stop_source source;
    source.request_stop();
    CHECK_FALSE(rule.measured(whole_tables(), source.get_token()));
    CHECK(rule.measured(whole_tables()));
}

// The lessons say "never" and "always" of these, which a sample cannot show.
TEST_CASE("a mill never wins for five against four") {
    // Any other line is an image of one of these.
    for (const PointSet mill : {points("a7 d7 g7"), points("b6 d6 f6"), points("d7 d6 d5")})
        for_each_choice(all_points - mill, 2, [&](PointSet two) {
            CHECK(losses_of_the_flyer(mill | two, all_points - mill - two, [](const Position&) { return true; }) == 0);
        });
}

TEST_CASE("mill, pair and corner always win, and the weak formation never does against a mill") {
    const PointSet five = points("d7 d6 d5 f4 g4");
    for (const PointSet six : {five | Point::f2, five | Point::g1}) {
        constexpr int three_of_fourteen = 364;
        CHECK(losses_of_the_flyer(six, all_points - six, find_thumb_rule("mill-pair-corner")->applies) ==
              three_of_fourteen);
    }
    const PointSet weak = five | Point::a7;
    CHECK(losses_of_the_flyer(weak, all_points - weak, [](const Position& flying) {
              return closing_points(flying.mine(), flying.empty(), Phase::flying).any();
          }) == 0);
}

}  // namespace
}  // namespace millwright::testing
