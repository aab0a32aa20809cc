#include "helpers/interface/headless.hpp"
#include "helpers/reference.hpp"
#include "solver/solve.hpp"

namespace millwright::testing {
namespace {

const Rules home_rules = standard_rules.with(HouseRule::no_flying);

void choose_no_flying(Headless& app) {
    app.click("page.settings");
    for (const char* target : {"page.house_rules", "house.flying.1", "house.choose"}) app.reach(target);
}

void wait_for_tables(Headless& app, Rules rules) {
    for (int jobs = 0; jobs < 30 && !app.session().table_keeper(rules).complete(); ++jobs) {
        app.executor().step();
        app.frame();
    }
    app.settle();
}

TEST_CASE("who plays the standard game is told nothing of house rules") {
    const TemporaryFolder home;
    Headless app(home.path());
    for (const gui::Page page :
         {gui::Page::home, gui::Page::learn, gui::Page::puzzles, gui::Page::play, gui::Page::explore}) {
        app.open(page);
        CHECK_FALSE((app.shows("House rules") || app.shows("tandard")));
    }
}

TEST_CASE("chosen rules get their tables, and hold in play and Explore, while the course says that it is standard") {
    const TemporaryFolder home;
    Headless app(home.path());
    app.use_the_full_view();
    app.click("page.settings");
    for (const char* target : {"page.house_rules", "house.flying.1"}) app.reach(target);
    CHECK(app.shows("MB of disk"));
    app.reach("house.choose");
    wait_for_tables(app, home_rules);
    CHECK(app.session().table_keeper(home_rules).complete());
    CHECK_FALSE(app.session().table_keeper().complete());

    app.click("page.play");
    app.click("new-game.start");
    app.play(move("d6"));
    CHECK(app.shows("House rules: no flying"));
    CHECK(app.session().profile().games.in_progress().value().tree.start() == Position::start(home_rules));
    app.click("page.learn");
    CHECK(app.shows("keep to the standard rules"));

    app.click("page.explore");
    CHECK(app.board() == Position::start(home_rules));
    gui::paste(app.navigator(), "BBB/.../.W./W....W/.../W../... w 0 0");
    app.settle();
    CHECK(app.shows("Proven"));
    app.click("tab.1");
    CHECK_FALSE(app.shows("Flying"));
}

TEST_CASE("where nothing can be solved, house rules are estimated, and say so") {
    const TemporaryFolder home;
    Headless app({.data_folder = home.path(), .content_folder = source_folder, .can_solve = false});
    choose_no_flying(app);
    CHECK(app.shows("are estimates"));
    CHECK(app.session().table_keeper(home_rules).state() == TableKeeper::State::missing);
    gui::open_review(app.navigator(),
                     SavedGame::from({.tree = GameTree(game("d6 f4", Position::start(home_rules)))}, 0));
    app.settle();
    CHECK(app.shows("cannot work out these house rules"));
}

TEST_CASE("the lesson on house rules is done under each of them, and leads back to the choice") {
    const TemporaryFolder home;
    Headless app(home.path());
    app.click("page.rules");
    for (const char* target : {"house.title", "house.lesson"}) app.reach(target);
    app.finish_lesson(*shipped_content().lesson_called(house_rules_lesson));
    app.reach("house.to-choice");
    CHECK(app.screen().page == "house_rules");
}

TEST_CASE("a score sheet that needs a house rule is mended by choosing it") {
    const TemporaryFolder home;
    Headless app(home.path());
    std::vector games{SavedGame::from(read_records("a7 b2 d7 d2 a4 f2xa4 g7 a4").value().front(), 0)};
    REQUIRE(app.session().profile().games.take_in(games));
    gui::open_sheet(app.navigator(), games[0]);
    app.settle();
    app.reach("sheet.other-rules");
    const SavedGame mended = app.session().profile().games.find(games[0].id).value();
    CHECK(mended.tree.played().plies() == 8);
    CHECK(to_text(mended.tree.start().rules()) == "mills-safe");
}

TEST_CASE("tables of other rules never answer, even under the right name") {
    const TemporaryFolder folder;
    const solver::TableSet set{folder.path(), small_men};
    std::filesystem::copy(small_tables().folder, set.folder);
    const Position sample = position(must_block);
    CHECK(Tables(set).value(sample));
    CHECK_FALSE(Tables(set).value(sample.under(home_rules)));
    std::filesystem::copy(small_tables().folder, set.under(home_rules).folder);
    const Tables tables(set);
    CHECK_FALSE(tables.value(sample.under(home_rules)));
    CHECK(mentions(tables.damage(home_rules).value(), "is not the table that its name says"));
    CHECK_FALSE(tables.damage(standard_rules));
}

}  // namespace
}  // namespace millwright::testing
