#include "helpers/testing.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("a profile gives back what was saved") {
    const TemporaryFolder folder;
    const Path file = profile_file(folder.path());
    const Settings settings{
        .scheme = ColourScheme::dark, .show_evaluation = false, .against = Level::knight, .champion_seconds = 15};
    SavedGame playing{.started = 5,
                      .tree = GameTree(game("d6 f4 d2")),
                      .against = Level::hard,
                      .seat = Seat::black,
                      .seed = ~0ULL,
                      .hints = 2};
    {
        Profile profile = Profile::open(file).value();
        profile.settings.save(settings);
        profile.lessons.save("forks", {.step = 3, .slips = 1, .stars = 2});
        profile.games.save(playing);
        profile.puzzles.save(PuzzleAttempt{
            .puzzle = "p", .at = 9, .day = 4, .difficulty = 700, .themes = {Theme::fork, ThemeTag("my own theme")}});
    }
    Profile profile = Profile::open(file).value();
    CHECK(profile.settings.get() == settings);
    CHECK(profile.lessons.progress("forks").step == 3);
    CHECK(profile.lessons.progress("forks").stars == 2);
    CHECK(profile.puzzles.history().card("p")->due == 5);
    CHECK(profile.puzzles.history().shown_rating() < 800);
    CHECK(profile.puzzles.history().topics().back().topic == ThemeTag("my own theme"));
    CHECK(profile.puzzles.history().topics().back().tries == 1);
    const SavedGame resumed = profile.games.in_progress().value();
    CHECK(resumed.tree == playing.tree);
    CHECK(resumed.seed == playing.seed);
    CHECK(resumed.against == Level::hard);
    CHECK(resumed.own_side() == Side::black);
    CHECK(profile.store->take_troubles().empty());
}

TEST_CASE("the record against a level counts results from the learner's side, and hints") {
    Profile profile = Profile::temporary();
    const auto add = [&](Side learner, std::optional<Side> winner, Level level = Level::easy) {
        SavedGame saved{
            .against = level, .seat = seat_of(learner), .hints = 2, .outcome = Outcome{Ending::blockade, winner}};
        profile.games.save(saved);
    };
    add(Side::white, Side::white);
    add(Side::black, Side::black);
    add(Side::black, Side::white);
    add(Side::black, std::nullopt);
    add(Side::white, Side::white, Level::hard);
    const HeadToHead record = profile.games.record_against(Level::easy);
    CHECK(std::array{record.wins, record.draws, record.losses} == std::array{2, 1, 1});
}

TEST_CASE("a newer, foreign or broken database is refused and left as it was") {
    const TemporaryFolder folder;
    const Path file = folder.path() / "profile.sqlite";
    std::string cause;
    SUBCASE("newer") {
        REQUIRE(Profile::open(file));
        REQUIRE(Database::open(file)->run("PRAGMA user_version = 999"));
        cause = "newer Millwright";
    }
    SUBCASE("foreign") {
        REQUIRE(Database::open(file)->run("CREATE TABLE recipes (name)"));
        cause = "another program";
    }
    SUBCASE("broken") {
        folder.write("profile.sqlite", std::string(5000, 'x'));
        cause = "no Millwright profile";
    }
    const std::string before = bytes_of(file);
    CHECK(mentions(Profile::open(file).error().message, cause));
    CHECK(bytes_of(file) == before);
}

}  // namespace
}  // namespace millwright::testing
