// Imports, and what happens to them when other things go on.
#include "session/session.hpp"
#include "helpers/starting.hpp"
#include "helpers/testing.hpp"
#include "support/thread_pool.hpp"

namespace millwright::testing {
namespace {

std::optional<std::int64_t> finish(Learner& learner, Library& library) {
    std::optional<std::int64_t> opened;
    while (library.importing()) {
        learner.executor.step();
        opened = library.update();
        library.accept();
    }
    return opened;
}

std::string many_games(int count) {
    std::string text;
    for (int round = 0; round < count; ++round) text += "[Round \"" + std::to_string(round) + "\"]\n1. d6 f4 *\n";
    return text;
}

TEST_CASE("the library imports once, searches, deletes and restores") {
    Learner learner;
    GameStore& games = learner.profile.games;
    Library library(learner.services);
    const Path records = source_folder / "tests/data/records";
    library.import_files({records / "annotated.pgn"});
    const std::int64_t id = finish(learner, library).value();
    CHECK(games.find(id)->tree == read_text_file(records / "annotated.pgn").and_then(read_records)->front().tree);

    library.import_files({records / "annotated.pgn", records / "typo.txt", records / "absent.txt"});
    CHECK_FALSE(finish(learner, library));
    CHECK(library.feedback()->title == "1 game imported");
    for (const char* part : {"1 game was in your library", "typo.txt: Line 1: Move 5", "absent.txt"})
        CHECK(mentions(library.feedback()->text, part));
    CHECK(games.list({}, 9).size() == 2);
    CHECK_FALSE(games.in_progress());
    for (const char* nothing : {"%", "_", "' OR 1 --", "\\", ":most"}) CHECK(games.list({nothing}, 9).empty());

    CHECK(games.list({"EVENING player"}, 9).at(0).id == id);
    library.remove(id);
    CHECK(games.list({"evening"}, 9).empty());
    library.restore();
    CHECK(games.find(id)->tree.main_line().plies() == 31);
}

TEST_CASE("an unrelated trouble with the profile does not stop an import") {
    Learner learner;
    SavedGame spoilt{.tree = GameTree(game("d6"))};
    REQUIRE(learner.profile.games.save(spoilt));
    REQUIRE(learner.profile.store->write("UPDATE games SET moves = 'd4'"));
    CHECK_FALSE(learner.profile.games.find(spoilt.id));
    Library library(learner.services);
    library.import_text(many_games(60));
    finish(learner, library);
    CHECK(library.feedback()->title == "60 games imported");
    CHECK(learner.profile.store->take_troubles().at(0).code == ErrorCode::damaged);
}

struct AdasSession {
    TemporaryFolder home;
    std::shared_ptr<SerialExecutor> executor = std::make_shared<SerialExecutor>();
    Session session{
        started({.data_folder = home.path(), .content_folder = home.path(), .executor = executor, .learner = "Ada"})};
};

TEST_CASE_FIXTURE(AdasSession,
                  "switching learner during an import waits for nothing, and the import goes on for whom it began") {
    const auto work = [&] {
        executor->run_one();
        session.update();
    };
    const auto switch_to = [&](const char* name) {
        session.choose_learner(name);
        while (!session.update().learner) executor->run_one();
        session.take_up_learner();
    };
    session.library().import_text(many_games(2000));
    SUBCASE("while reading") {}
    SUBCASE("while saving") {
        while (session.library().state() != Library::State::saving) work();
    }
    SUBCASE("and back and forth") {
        switch_to("Bea");
        work();
        switch_to("Ada");
    }
    switch_to("Bea");
    CHECK(session.importing());
    CHECK(mentions(joined(session.notices()), "The import for Ada goes on"));
    while (session.importing()) work();
    CHECK(mentions(joined(session.notices()), "The import for Ada has ended: 2000 games imported."));
    CHECK_FALSE(joined(session.notices()).contains("goes on"));
    CHECK(session.profile().games.list({}, 999).empty());
    CHECK(open_profile(home.path(), "Ada").profile.games.count({}) == 2000);
}

TEST_CASE_FIXTURE(AdasSession, "an export is seen through, and its outcome told, when the learner changes") {
    record_game(session.profile(), Level::easy, Value::win);
    session.choose_learner("Bea");
    while (!session.update().learner) executor->run_one();
    session.library().export_games({1}, home.path() / "games.pgn");
    CHECK_FALSE(session.rename("Ada", "Änne"));
    session.take_up_learner();
    for (; session.has_work_to_finish(); session.update()) REQUIRE(executor->step());
    CHECK(mentions(joined(session.notices()), "games.pgn"));
    CHECK(read_text_file(home.path() / "games.pgn").and_then(read_records).value().size() == 1);
}

TEST_CASE_FIXTURE(AdasSession, "who the learner is reaches a large library over several frames, and is seen through") {
    session.library().import_text(many_games(500));
    for (; session.importing(); session.update()) executor->step();
    session.choose_learner("Bea");
    while (!session.update().learner) executor->run_one();

    session.profile().start_identifying({.unnamed = Seat::white});
    const int seated_at_once = session.profile().games.count({.seat = Seat::white});
    CHECK((seated_at_once > 0 && seated_at_once < 500));
    CHECK(open_profile(home.path(), "Ada").profile.identity().lacks_side());
    session.profile().start_identifying({.unnamed = Seat::black});
    CHECK(session.profile().identity().unnamed == Seat::black);

    session.take_up_learner();
    while (session.has_work_to_finish()) session.update();
    Profile ada = open_profile(home.path(), "Ada").profile;
    CHECK(ada.identity().unnamed == Seat::black);
    CHECK(ada.games.count({.seat = Seat::black}) == 500);
}

TEST_CASE_FIXTURE(AdasSession, "the learner whose profile is open can be renamed and removed") {
    session.profile().lessons.save("a", {.stars = 2});
    CHECK(session.rename("Ada", "Änne") == "Änne");
    CHECK(session.profile().lessons.progress("a").stars == 2);
    CHECK_FALSE(session.rename("Änne", "../x"));
    session.profile().lessons.save("b", {.stars = 3});
    CHECK(learners_in(home.path()) == std::vector<std::string>{"Änne"});
    CHECK(session.remove("Änne") == "Änne");
    session.profile().lessons.save("c", {.stars = 1});
    while (!session.update().learner) REQUIRE(executor->run_one());
    session.take_up_learner();
    CHECK(session.learner() == first_learner);
    CHECK(removed_learners(home.path()) == std::vector<std::string>{"Änne"});

    Profile restored = open_profile(home.path(), restore_learner(home.path(), "Änne").value()).profile;
    for (const auto& [lesson, stars] : {std::pair{"a", 2}, {"b", 3}, {"c", 1}})
        CHECK(restored.lessons.progress(lesson).stars == stars);
}

TEST_CASE_FIXTURE(AdasSession, "the copy of a profile is seen through when the learner changes") {
    session.profile().lessons.save("a", {.stars = 2});
    session.choose_learner("Bea");
    while (!session.update().learner) executor->run_one();
    session.copier().export_to(home.path() / "Copy.millwright");
    session.take_up_learner();
    for (; session.has_work_to_finish(); session.update()) REQUIRE(executor->step());
    CHECK(mentions(session.notices().back(), "Copy.millwright"));
    CHECK(Profile::temporary_copy(home.path() / "Copy.millwright")->lessons.progress("a").stars == 2);
}

TEST_CASE("what is achieved during an import places the learner once it has ended") {
    const TemporaryFolder home;
    const auto executor = std::make_shared<SerialExecutor>();
    Session session(started({.data_folder = home.path(), .content_folder = source_folder, .executor = executor}));
    session.library().import_text("no game");
    record_game(session.profile(), Level::medium, Value::win);
    session.update();
    CHECK(session.profile().settings.get().start.lesson == "");
    while (session.importing()) {
        executor->run_one();
        session.update();
    }
    CHECK(session.profile().settings.get().start.lesson == "opening-a-mill-safely");
}

TEST_CASE("on threads, a session builds and deletes tables, imports and closes with work under way") {
    const TemporaryFolder home;
    Session session(started({.data_folder = home.path(),
                             .content_folder = source_folder,
                             .executor = make_thread_pool([] {}),
                             .table_men = 3}));
    const auto await = [&](const auto& condition) {
        wait_until([&] {
            session.update();
            return condition();
        });
    };
    session.library().import_text(many_games(100));
    session.choose_learner("Bea");
    wait_until([&] { return session.update().learner; });
    session.take_up_learner();
    session.table_keeper().build();
    session.table_keeper().pause();
    session.table_keeper().remove();
    await([&] { return session.table_keeper().state() == TableKeeper::State::missing && !session.importing(); });
    CHECK(session.table_keeper().message() == "");
    session.table_keeper().build();
    await([&] { return session.table_keeper().complete(); });
    session.table_keeper().verify();
    CHECK(session.table_keeper().complete());
    CHECK(open_profile(home.path(), first_learner).profile.games.list({}, 999).size() == 100);
}

}  // namespace
}  // namespace millwright::testing
