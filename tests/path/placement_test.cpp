#include "activity/train/puzzle_activity.hpp"
#include "helpers/pupils.hpp"
#include "path/course.hpp"
#include "path/placing.hpp"
#include "path/strength.hpp"

namespace millwright::testing {
namespace {

struct Placings {
    int learners = 0, near_in_rating = 0, near_on_the_ladder = 0, within_two = 0;
    std::vector<int> ratings;

    int median() const { return ratings[ratings.size() / 2]; }
};

Placings place_many(const Answerer& solver, int true_rating, Partner true_partner, int learners) {
    Placings placings{learners};
    for (int seed = 0; seed < learners; ++seed) {
        Profile profile = Profile::temporary();
        Random random(seed, true_rating);
        work_out(profile, {Mode::placement}, 99, solver, 0, random);
        place_by_test(profile, shipped_content());
        const int rating = profile.puzzles.history().shown_rating();
        placings.ratings.push_back(rating);
        placings.near_in_rating += std::abs(rating - true_rating) <= 200;
        const int rungs_off = std::abs(rung_of(strength_of(profile).against) - rung_of(true_partner));
        placings.near_on_the_ladder += rungs_off <= 1;
        placings.within_two += rungs_off <= 2;
    }
    std::ranges::sort(placings.ratings);
    MESSAGE(partner_names[true_partner], " ", true_rating, ": median ", placings.median(), "; of ", learners, ", ",
            placings.near_in_rating, " within 200 points and ", placings.near_on_the_ladder, " within a partner, ",
            placings.within_two, " within two");
    return placings;
}

TEST_CASE("solvers of five ratings are placed within 200 points and a partner" * doctest::skip(thinning > 1)) {
    for (const int rating : {550, 900, 1300, 1700, 2000}) {
        const Placings placed = place_many(solver_of_strength(rating), rating, partner_for_puzzle_rating(rating), 100);
        CHECK(std::abs(placed.median() - rating) <= 100);
        CHECK(placed.near_in_rating >= placed.learners * 4 / 5);
        CHECK(placed.near_on_the_ladder >= placed.learners * 4 / 5);
    }
}

// These know nothing of ratings, so they test the step from puzzles to an opponent too.
TEST_CASE("solvers who play like five partners get that partner or one nearby") {
    if (thinning > 1) return;
    for (const Partner partner : {Partner::mouse, Partner::hedgehog, Partner::cat, Partner::bear, Partner::owl}) {
        Profile veteran = Profile::temporary();
        Random random(1);
        work_out(veteran, {.challenge = Challenge::harder}, 400, solver_like(partner), 0, random);
        const auto& curve = veteran.puzzles.history().curve();
        int sum = 0;
        for (const auto& point : std::span(curve).last(200)) sum += point.rating;
        const Placings placed = place_many(solver_like(partner), sum / 200, partner, 40);
        CHECK(std::abs(placed.median() - sum / 200) <= 200);
        // The weaker partners lie a hundred points apart in puzzles, which is less than a short test can tell.
        CHECK(placed.near_on_the_ladder >= placed.learners / 2);
        CHECK(placed.within_two >= placed.learners * 4 / 5);
    }
}

TEST_CASE("the placement test gives no help and one try, goes on after a break, and sets all three") {
    Learner learner;
    const auto content = std::make_shared<const Content>(shipped_content());
    const History& history = learner.profile.puzzles.history();
    const auto answer = [&](PuzzleActivity& test) {
        CHECK_FALSE(test.can(Action::hint));
        if (test.puzzle().rating > 1700) return test.perform(Action::give_up);
        const Puzzle puzzle = test.puzzle();
        for (std::size_t ply = 0; ply < puzzle.played().size(); ply += 2) {
            test.play(puzzle.line[ply]);
            learner.settle(test);
        }
        test.perform(Action::next);
    };
    {
        PuzzleActivity test(learner.services, content, Mode::placement);
        for (int i = 0; i < 5; ++i) answer(test);
        CHECK(history.curve().empty());
    }
    PuzzleActivity test(learner.services, content, Mode::placement);
    for (int left = PlacementTest::puzzles - 5; !test.finished(); --left) {
        REQUIRE(left > 0);
        answer(test);
    }
    CHECK(std::abs(history.shown_rating() - 1700) < 150);
    CHECK(strength_of(learner.profile).against == Partner::fox);
    CHECK(Course(*content, learner.profile).next()->chapter == "Flying");
    CHECK(mentions(test.ending().text, "against Fox, and with chapter 8"));
    CHECK(due_puzzles(content->puzzles, history, 99'999).empty());
}

TEST_CASE("the level rises with two wins in three with little help, and falls with three losses") {
    Profile profile = Profile::temporary();
    const auto after_game = [&](Level level, Value result, int hints = 0) {
        record_game(profile, level, result, hints);
        return strength_of(profile).level;
    };
    CHECK(after_game(Level::champion, Value::loss) == Level::beginner);
    CHECK(after_game(Level::easy, Value::win, 9) == Level::beginner);
    CHECK(after_game(Level::easy, Value::win) == Level::easy);
    CHECK(after_game(Level::easy, Value::loss) == Level::easy);
    CHECK(after_game(Level::easy, Value::win, 3) == Level::novice);
    CHECK(after_game(Level::novice, Value::loss) == Level::novice);
    CHECK(after_game(Level::hard, Value::loss) == Level::novice);
    CHECK(after_game(Level::novice, Value::loss) == Level::novice);
    CHECK(after_game(Level::novice, Value::loss) == Level::easy);
}

TEST_CASE("a learner is sent up the partners, and on to Knight, and a game against a level counts there too") {
    Profile profile = Profile::temporary();
    const auto after_game = [&](Opponent against, Value result) {
        record_game(profile, against, result);
        return strength_of(profile).against;
    };
    CHECK(strength_of(profile).against == Partner::mouse);
    CHECK(after_game(Partner::mouse, Value::win) == Partner::mouse);
    CHECK(after_game(Partner::mouse, Value::win) == Partner::rabbit);
    CHECK(after_game(Level::squire, Value::win) == Partner::bear);
    CHECK(after_game(Partner::owl, Value::win) == Partner::owl);
    after_game(Partner::owl, Value::win);
    CHECK(after_game(Partner::owl, Value::win) == Level::knight);
    for (int lost = 0; lost < 3; ++lost) after_game(Level::knight, Value::loss);
    CHECK(strength_of(profile).against == Partner::owl);
}

TEST_CASE("the playing rating comes from rated games, and finds a player's strength") {
    Profile helped = Profile::temporary();
    for (int i = 0; i < 6; ++i) record_game(helped, Level::hard, Value::win, 0, false);
    CHECK_FALSE(strength_of(helped).playing_rating());
    for (int i = 0; i < 3; ++i) record_game(helped, Level::hard, Value::draw);
    const auto earned = strength_of(helped).playing_rating();
    for (int i = 0; i < 190; ++i) record_game(helped, Level::hard, Value::draw, 0, false);
    CHECK(strength_of(helped).playing_rating() == earned.value());
    for (int i = 0; i < 20; ++i) record_game(helped, Level::hard, Value::draw, 0, false);
    CHECK(strength_of(helped).playing_rating() == earned);
    for (const int strength : {500, 1100, 1900}) {
        Profile profile = Profile::temporary();
        Random random(strength);
        for (int i = 0; i < 80; ++i) {
            const Opponent level = strength_of(profile).against;
            record_game(profile, level,
                        solver_of_strength(strength)({.rating = rating_of(level)}, random) ? Value::win : Value::loss);
        }
        CHECK(std::abs(strength_of(profile).playing_rating().value() - strength) < 150);
    }
}

TEST_CASE("history places who has beaten Medium, but not a child who is working through the course") {
    const Content& content = shipped_content();
    Profile profile = Profile::temporary();
    int chapter = 4;
    profile.lessons.save("rules-test", {.stars = 3});
    record_game(profile, Level::medium, Value::win);
    SUBCASE("with no lesson finished") {}
    SUBCASE("in the course") {
        profile.lessons.save("coordinates", {.stars = 3});
        chapter = 2;
    }
    SUBCASE("in the course, in an earlier release") {
        profile.lessons.save("coordinates", {.stars = 3});
        profile.settings.save({.start = {.is_owed = true}});
    }
    place_by_history(profile, content);
    CHECK(Course(content, profile).chapter_number() == chapter);
    CHECK(strength_of(profile).level == Level::medium);
    CHECK_FALSE(profile.settings.get().start.is_owed);
}

TEST_CASE("history places a solver of puzzles who has played no game") {
    Profile profile = Profile::temporary();
    Random random(1);
    work_out(profile, {}, 60, solver_of_strength(1350), 0, random);
    place_by_history(profile, shipped_content());
    CHECK(strength_of(profile).against == Partner::badger);
    CHECK(Course(shipped_content(), profile).chapter_number() == 5);
}

TEST_CASE("a newcomer's first puzzles name a man to take or a game to win, on an open board") {
    for (int seed = 0; seed < 10; ++seed) {
        Profile profile = Profile::temporary();
        Random random(seed);
        for (const Puzzle& puzzle : work_out(profile, {Mode::daily}, 3, solver_of_strength(500), 0, random)) {
            CHECK(std::holds_alternative<Target>(puzzle.goal));
            CHECK(puzzle.position.empty().size() >= 10);
        }
    }
}

}  // namespace
}  // namespace millwright::testing
