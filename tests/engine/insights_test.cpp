#include "content/topic.hpp"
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

TEST_CASE("habits are ranked by the points that they cost in the end") {
    std::vector<OwnGame> games = own_games(3, {Cause::unsafe_opening});
    // Many more wins slip, but each comes back and is won.
    for (int id = 4; id < 10; ++id) {
        OwnGame& won = games.emplace_back(own_game(id, {}));
        won.result = won.survey.best = Value::win;
        won.survey.slips.assign(2, {.number = 20,
                                    .before = Value::win,
                                    .after = Value::draw,
                                    .cause = Cause::missed_walk,
                                    .later = Value::win});
    }
    for (int id = 10; id < 12; ++id) {
        OwnGame& wild =
            games.emplace_back(own_game(id, {Cause::allowed_fork, Cause::allowed_fork, Cause::allowed_fork}));
        wild.survey.slips[0].later = wild.survey.slips[1].later = Value::draw;
    }
    const Insights insights = insights_from(games);
    CHECK(insights.half_points ==
          std::vector<std::pair<Skill, int>>{{Skill::mills, 3}, {Skill::forks, 2}, {Skill::converting, 0}});
    CHECK(insights.converted.percent() == 100);
    CHECK(mentions(evidence_for(insights.habits.at(0), insights.games), "It cost you 1½ points. 3 errors"));
    CHECK(mentions(evidence_for(insights.habits.at(2), insights.games), "cost you no points. 12 errors"));
}

TEST_CASE("a want of room belongs to the placements in which it arose") {
    CHECK(skill_of(Cause::weak_point, 5) == Skill::first_placements);
    CHECK(skill_of(Cause::cramped_placing, 3) == Skill::last_placements);
    CHECK(skill_of(Cause::key_point, 0) == Skill::room);
    CHECK(skill_of(Cause::allowed_fork, 2) == Skill::forks);
    for (const Cause cause : cause_names.values())
        for (const int in_hand : {0, 2, 6})
            for (const Value before : {Value::draw, Value::win}) {
                const Skill skill = skill_of(cause, in_hand, before, before == Value::win ? Value::draw : Value::loss);
                CHECK_MESSAGE(skill_of(theme_of(cause, skill, in_hand), in_hand) == skill, cause_names[cause]);
            }
}

TEST_CASE("every skill has puzzles, and each documented theme still finds its own") {
    const std::vector<Puzzle>& puzzles = shipped_content().puzzles;
    for (const std::string& id : Topic::ids()) {
        const Topic topic = Topic::named(id, puzzles);
        CHECK(topic.id() == id);
        CHECK_MESSAGE(std::ranges::count_if(puzzles, [&](const Puzzle& each) { return topic.takes_in(each); }) >= 50,
                      id);
    }
    CHECK(Topic::named("zugzwang", puzzles) == Topic(Theme::zugzwang));
    CHECK(Topic::named("forks", puzzles) == Topic(Skill::forks));
    const std::vector<Puzzle> teachers{{.themes = {ThemeTag("forks")}}};
    CHECK(Topic::named("forks", teachers).takes_in(teachers[0]));
}

TEST_CASE("games against people come first, unless they are few or old") {
    std::vector<OwnGame> games = own_games(12, {});
    for (OwnGame& each : std::span(games).first(7)) each.against = Against::computer;
    CHECK(usual_kind(games, 10) == Against::people);
    CHECK(usual_kind(games, 100) == Against::computer);
    CHECK(of_kind(games, Against::people).size() == 5);
    games.pop_back();
    CHECK(usual_kind(games, 10) == Against::computer);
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
