#include "helpers/testing.hpp"
#include "insights/insight_text.hpp"

namespace millwright::testing {
namespace {

OwnGame own_game(std::int64_t id, std::initializer_list<Cause> causes) {
    OwnGame own{.id = id, .result = Value::loss, .survey = {.proven = true, .moves = {9, 11, 0}, .best = Value::draw}};
    for (const Cause cause : causes) own.survey.slips.push_back({.ply = 8, .number = 5, .cause = cause});
    return own;
}

std::vector<OwnGame> own_games(int count, std::initializer_list<Cause> causes) {
    std::vector<OwnGame> games;
    for (int id = 1; id <= count; ++id) games.push_back(own_game(id, causes));
    return games;
}

TEST_CASE("nothing is found in too few games, nor in what happened in one") {
    std::vector<OwnGame> games = own_games(fewest_games - 1, {Cause::wrong_man});
    Insights insights = insights_from(games);
    CHECK(insights.habits.empty());
    CHECK(mentions(why_no_habits(insights), "too few"));
    for (const Chances& chances : chances_in(insights)) CHECK(mentions(chances.text(), "Too few"));
    CHECK(mentions(trend_text(insights), "Too few"));

    games.push_back(own_game(9, {Cause::allowed_fork, Cause::allowed_fork, Cause::missed_fork}));
    insights = insights_from(games);
    REQUIRE(insights.habits.size() == 1);
    CHECK(mentions(evidence_for(insights.habits[0], insights.games), "4 errors, in 4 of your 5 games"));
}

TEST_CASE("a habit's examples begin with the error that fewest players would make") {
    std::vector<OwnGame> games = own_games(5, {Cause::wrong_man, Cause::wrong_man});
    games[1].survey.slips[1] = {.ply = 20, .number = 11, .cause = Cause::wrong_man, .risk = 5};
    for (Slip& slip : games[4].survey.slips) slip.risk = 90;
    const auto shown = insights_from(games).habits.at(0).examples;
    REQUIRE(shown.size() == 5);
    CHECK((shown.front().game == 2 && shown.front().ply == 20));
    CHECK(shown.back().game == 5);
}

TEST_CASE("habits are ranked by what they cost, and one wild game can cost only a game") {
    std::vector<OwnGame> games = own_games(5, {Cause::unsafe_opening});
    games.push_back(own_game(6, {Cause::allowed_fork}));
    games.push_back(own_game(7, {Cause::allowed_fork}));
    games.back().survey.slips.resize(9, games.back().survey.slips[0]);
    const std::vector<HabitFinding> habits = insights_from(games).habits;
    REQUIRE(habits.size() == 2);
    CHECK(habits[0].habit == Habit::unsafe_opening);
    CHECK(habits[1].count == 10);
    CHECK(habits[1].half_points == 3);
    CHECK(habits[1].examples.size() == 2);
    CHECK(habits[1].examples[0].game == 7);
}

TEST_CASE("a trend is named for a real change, and seldom for chance") {
    Random random(5);
    const auto trend_of = [&](int earlier_percent, int later_percent) {
        std::vector<OwnGame> games = own_games(40, {});
        for (OwnGame& each : games)
            for (int chance = 0; chance < 6; ++chance)
                if (random.percent(each.id <= 20 ? earlier_percent : later_percent))
                    each.survey.slips.push_back({.number = 1});
        return insights_from(games).trend;
    };
    int by_chance = 0;
    for (int learner = 0; learner < 200; ++learner) by_chance += trend_of(30, 30) != Trend::unclear;
    CHECK(by_chance <= 16);
    CHECK(trend_of(50, 15) == Trend::better);
    CHECK(trend_of(15, 50) == Trend::worse);
}

}  // namespace
}  // namespace millwright::testing
