// How the tables reach a learner: by themselves, or from a shared copy.
#include "helpers/interface/headless.hpp"
#include "helpers/reference.hpp"
#include "helpers/starting.hpp"
#include "support/platform.hpp"

namespace millwright::testing {
namespace {

using KeeperState = TableKeeper::State;

constexpr int plenty_of_jobs = 30;  // the watch on the content folder never runs out

// A data folder where nobody has built anything. All parts but one are put there, so that the rest is quick.
struct Newcomer {
    TemporaryFolder home, school;
    solver::TableSet set{home.path() / "tables", small_men};
    Path awaited = solver::Part::moving(3).file(set);
    SessionOptions options{.data_folder = home.path(),
                           .content_folder = source_folder,
                           .table_use = TableUse::by_itself,
                           .at_hand = [](const Path&) { return solver::Resources{99'999, 99'999}; }};

    Newcomer() {
        std::filesystem::create_directories(set.folder);
        for (const solver::Part part : solver::parts_of(set))
            if (part.file(set) != awaited) std::filesystem::copy(part.file(small_tables()), part.file(set));
    }

    void share_a_copy() {
        options.shared_tables = school.path();
        std::filesystem::remove_all(set.folder);
        for (const solver::Part part : solver::parts_of(set))
            std::filesystem::copy(part.file(small_tables()), school.path());
    }

    // Without a window, in which background work would run before anything could be pressed.
    std::unique_ptr<Session> launch() {
        options.executor = executor = std::make_shared<SerialExecutor>();
        options.table_men = small_men;
        return std::make_unique<Session>(started(options));
    }
    void finish(Session& session) const {
        for (int job = 0; job < plenty_of_jobs && executor->step(); ++job) session.update();
    }

    std::shared_ptr<SerialExecutor> executor;
};

void run_out(Headless& app) {
    for (int job = 0; job < plenty_of_jobs && app.executor().step(); ++job) app.app().update();
    app.settle();
}

void review_a_short_ending(Headless& app) {
    gui::open_review(app.navigator(),
                     {.tree = GameTree(game("c3-c4", position(".../.../BWB/....../WWB/.../... w 0 0")))});
    app.settle();
    app.click("action.next");
}

TEST_CASE_FIXTURE(Newcomer, "a first launch ends in a proven review, with no click on anything about tables") {
    Headless app(options);
    run_out(app);
    CHECK_FALSE(app.shows("Getting your coach ready"));
    CHECK_FALSE(app.shows("tables"));
    review_a_short_ending(app);
    CHECK(app.shows("Proven"));
}

TEST_CASE_FIXTURE(Newcomer, "while they come, Home has one line, Pause and No thanks, and the cost a click away") {
    launch()->table_keeper().pause();
    {
        Headless app(options, {900, 600});
        CHECK(app.shows("Getting your coach ready is paused"));
        CHECK(app.offers("keeper.pause"));
        CHECK_FALSE(app.shows("MB"));
        app.click("ready.what");
        CHECK(app.shows("MB of disk"));
        app.click("ready.no-thanks");
        CHECK_FALSE(app.shows("Getting your coach ready"));
        CHECK_FALSE(app.offers("keeper.build"));
        CHECK(app.session().table_keeper().megabytes() == 0);
    }
    options.learner = "Another";
    CHECK(launch()->table_keeper().state() == KeeperState::missing);
}

TEST_CASE_FIXTURE(Newcomer, "the tables for house rules wait for their turn, and go on after a restart") {
    const Rules rules = standard_rules.with(HouseRule::mills_open);
    {
        const auto session = launch();
        session->choose_rules(rules);
        CHECK(session->table_keeper().is_solving());
        CHECK(session->table_keeper(rules).waits_for_its_turn());
    }
    const auto session = launch();
    finish(*session);
    CHECK(session->table_keeper().complete());
    CHECK(session->table_keeper(rules).complete());
}

TEST_CASE_FIXTURE(Newcomer, "a refusal stands") {
    SUBCASE("Not now") {
        options.table_use = TableUse::on_request;
        launch()->decline_tables();
    }
    SUBCASE("Delete") {
        const auto session = launch();
        finish(*session);
        REQUIRE(session->table_keeper().complete());
        session->table_keeper().remove();
    }
    options.table_use = TableUse::by_itself;
    finish(*launch());  // the last one ended before it had deleted anything
    CHECK(launch()->table_keeper().state() == KeeperState::missing);
}

TEST_CASE_FIXTURE(Newcomer, "without room to spare nothing starts, and the next launch looks again") {
    const auto plenty = options.at_hand;
    const solver::Resources just_enough = solver::resources_needed(set);
    std::string cause;
    SUBCASE("disk") {
        options.at_hand = [&](const Path&) { return solver::Resources{just_enough.disk_mb, 99'999}; };
        cause = "little disk space to spare";
    }
    SUBCASE("memory") {
        options.at_hand = [&](const Path&) { return solver::Resources{99'999, just_enough.memory_mb}; };
        cause = "little memory to spare";
    }
    {
        Headless app(options);
        run_out(app);
        CHECK_FALSE(app.shows(cause));  // the first game comes first
        app.click("home.start");
        app.finish_lesson(shipped_content().lessons.front());
        app.click("page.home");
        CHECK(app.shows(cause));
        CHECK_FALSE(std::filesystem::exists(awaited));
    }
    options.at_hand = plenty;
    CHECK(launch()->table_keeper().state() == KeeperState::building);
}

TEST_CASE("the free space of a folder that is not there yet is that of its disk") {
    const TemporaryFolder home;
    CHECK(solver::resources_at_hand(home.path() / "new" / "tables").disk_mb <=
          std::filesystem::space(home.path()).capacity >> 20);
}

TEST_CASE_FIXTURE(Newcomer, "--no-tables neither uses them nor goes on with them") {
    SUBCASE("begun") { REQUIRE(launch()->table_keeper().under_way()); }
    SUBCASE("shared") { share_a_copy(); }
    options.table_use = TableUse::off;
    Headless app(options);
    run_out(app);
    CHECK_FALSE(std::filesystem::exists(awaited));
    review_a_short_ending(app);
    CHECK(app.shows("Estimated"));
    CHECK_FALSE(app.shows("Proven"));
    app.click("page.settings");
    CHECK(app.shows("started with --no-tables"));
    CHECK_FALSE(app.offers("keeper.build"));
}

TEST_CASE_FIXTURE(Newcomer, "a second window waits for the first, and then has the tables too") {
    const auto session = launch();
    {
        const auto other_window = FileLock::take(set.folder / "lock");
        REQUIRE(other_window);
        for (int tries = 0; tries < 5 && executor->step(); ++tries) session->update();
        CHECK(session->table_keeper().state() == KeeperState::building);
        CHECK(session->table_keeper().message().empty());
    }
    finish(*session);
    CHECK(session->table_keeper().complete());
}

TEST_CASE_FIXTURE(Newcomer, "a shared copy serves at once, and is not the learner's to delete") {
    share_a_copy();
    Headless app(options);
    review_a_short_ending(app);
    CHECK(app.shows("Proven"));
    app.click("page.settings");
    CHECK(app.shows("shared copy"));
    CHECK_FALSE(app.offers("keeper.delete"));
    app.click("keeper.verify");
    run_out(app);
    CHECK(app.shows("complete and sound"));
    CHECK_FALSE(std::filesystem::exists(set.folder));
}

TEST_CASE_FIXTURE(Newcomer, "a faulty shared copy is named and left alone, and the learner can make their own") {
    share_a_copy();
    const Path part = school.path() / awaited.filename();
    SUBCASE("a part is missing") { std::filesystem::remove(part); }
    SUBCASE("a part is cut short") { std::filesystem::resize_file(part, 100); }
    const auto before = bytes_of(part);
    const auto session = launch();
    TableKeeper& keeper = session->table_keeper();
    CHECK_FALSE(keeper.tables().complete(standard_rules));
    finish(*session);
    CHECK(keeper.state() == KeeperState::missing);
    CHECK(mentions(keeper.excuse() + keeper.message(), part.string()));

    keeper.build();
    finish(*session);
    CHECK(keeper.tables().complete(standard_rules));
    CHECK_FALSE(keeper.uses_shared_copy());
    CHECK((bytes_of(part) == before));
}

}  // namespace
}  // namespace millwright::testing
