// Nothing that was saved is lost.
#ifndef _WIN32
#include <sys/resource.h>
#include <unistd.h>
#endif
#include <csignal>
#include <fstream>

#include "activity/play/play_activity.hpp"
#include "helpers/testing.hpp"
#include "support/platform.hpp"

namespace millwright::testing {
namespace {

namespace fs = std::filesystem;

void save_games(const Path& home, int count) {
    Profile profile = open_profile(home, first_learner).profile;
    std::vector games(count, SavedGame{.tree = GameTree(game("d6 f4"))});
    for (SavedGame& each : games) REQUIRE(profile.games.save(each));
}

TEST_CASE("a damaged profile is set aside as it was, and the learner is told") {
    const TemporaryFolder home;
    const Path file = profile_file(home.path());
    for (const std::size_t offset : {0, 9 * 4096}) {
        save_games(home.path(), 300);
        std::fstream(file, std::ios::in | std::ios::out | std::ios::binary).seekp(static_cast<std::streamoff>(offset))
            << std::string(9000, 'x');
        const std::string damaged = bytes_of(file);
        auto [profile, notice] = open_profile(home.path(), first_learner, 0);
        const Path kept =
            file.parent_path() / "damaged" / ("default" + date_text(0, " %Y-%m-%d") + (offset ? " 2" : "") + ".sqlite");
        CHECK(mentions(notice, kept.string()));
        CHECK((bytes_of(kept) == damaged));
        CHECK(profile.games.list({}, 1).empty());
        CHECK_FALSE(import_profile(home.path(), kept));
    }
    CHECK(learners_in(home.path()) == std::vector<std::string>{"default"});
}

TEST_CASE("a profile from a newer release is left alone") {
    const TemporaryFolder home;
    save_games(home.path(), 1);
    REQUIRE(Database::open(profile_file(home.path()))->run("PRAGMA user_version = 999"));
    const std::string before = bytes_of(profile_file(home.path()));
    CHECK(mentions(open_profile(home.path(), first_learner).notice, "newer Millwright"));
    CHECK((bytes_of(profile_file(home.path())) == before));
}

TEST_CASE("two windows that play on in one game keep both continuations") {
    const TemporaryFolder home;
    save_games(home.path(), 1);
    Learner one{open_profile(home.path(), first_learner).profile},
        other{open_profile(home.path(), first_learner).profile};
    PlayActivity first(one.services, *one.profile.games.in_progress()),
        second(other.services, *other.profile.games.in_progress());
    first.play(move("d2"));
    second.play(move("b4"));
    first.play(move("a1"));
    CHECK(one.profile.store->take_troubles().empty());
    CHECK(mentions(other.profile.store->take_troubles().at(0).message, "another window"));
    CHECK(one.profile.games.find(first.saved().id)->tree.main_line().moves() == game("d6 f4 d2 a1").moves());
    CHECK(one.profile.games.find(second.saved().id)->tree.main_line().moves() == game("d6 f4 b4").moves());
}

#ifndef _WIN32
TEST_CASE("in a read-only folder everything saved is still there, and the learner is told") {
    const TemporaryFolder home;
    save_games(home.path(), 2);
    constexpr auto readable =
        fs::perms::all & ~(fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write);
    for (const Path& each : {profile_file(home.path()), home.path() / "profiles", home.path()})
        fs::permissions(each, readable);
    const uid_t user = geteuid();
    REQUIRE(seteuid(user == 0 ? 65534 : user) == 0);  // permissions do not stop root
    auto [profile, notice] = open_profile(home.path(), first_learner);
    REQUIRE(seteuid(user) == 0);
    for (const Path& each : {home.path(), home.path() / "profiles"}) fs::permissions(each, fs::perms::owner_all);
    CHECK(mentions(notice, "cannot be written"));
    CHECK(profile.games.list({}, 9).size() == 2);
}

TEST_CASE("a full disk is reported, loses nothing that was saved, and saving goes on once there is room") {
    const TemporaryFolder home;
    Profile profile = open_profile(home.path(), first_learner).profile;
    profile.puzzles.save(PuzzleAttempt{.puzzle = "p"});
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{std::filesystem::file_size(profile_file(home.path(), first_learner)) + 16'384, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    int saved = 0;
    std::vector<Error> troubles;
    for (; troubles.empty(); ++saved) {
        profile.puzzles.save(PuzzleAttempt{.puzzle = "p"});
        troubles = profile.store->take_troubles();
    }
    setrlimit(RLIMIT_FSIZE, &usual);
    CHECK(mentions(troubles.at(0).message, "too large"));
    CHECK(saved > 10);
    profile.puzzles.save(PuzzleAttempt{.puzzle = "p"});
    CHECK(open_profile(home.path(), first_learner).profile.puzzles.history().attempts() == saved + 1);
}
#endif

TEST_CASE("a learner's name cannot leave the folder, and case does not make a new learner") {
    const TemporaryFolder home;
    for (const char* name : {"", "  ", "../x", ".hidden", "a\\b", "a\nb"})
        CHECK_FALSE(learner_named(home.path(), name));
    REQUIRE(add_learner(home.path(), "Ada"));
    CHECK(learner_named(home.path(), " ADA ").value() == "Ada");
}

TEST_CASE("names are counted in letters, and one learner answers to any case") {
    const TemporaryFolder home;
    const auto times = [](const std::string& letter, int count) { return joined(std::vector(count, letter), ""); };
    CHECK(learner_named(home.path(), times("好", 60)));
    CHECK(learner_named(home.path(), times("e\u0301", 60)));
    CHECK(!learner_named(home.path(), times("é", 61)));
    REQUIRE(add_learner(home.path(), "Émile"));
    CHECK(learner_named(home.path(), "émile") == "Émile");
    CHECK(learner_named(home.path(), "E\u0301MILE") == "Émile");
    if (std::filesystem::exists(profile_file(home.path(), "émile"))) return;  // this file system ignores case
    REQUIRE(Profile::open(profile_file(home.path(), "émile")));               // as 0.1.0 allowed
    CHECK(learner_named(home.path(), "émile") == "émile");
    CHECK(learner_named(home.path(), "Émile") == "Émile");
}

TEST_CASE("a new learner's file is made by the first thing that is saved, whole") {
    const TemporaryFolder home;
    Profile profile = open_profile(home.path(), "Ada").profile;
    CHECK(profile.games.take_in({}));
    CHECK(profile.games.count({}) == 0);
    profile.settings.save(profile.settings.get());
    CHECK(learners_in(home.path()).empty());
    SavedGame first{.tree = GameTree(game("d6"))};
    SUBCASE("in a transaction") { profile.games.save(first); }
    SUBCASE("after another window has made it") {
        open_profile(home.path(), "Ada").profile.lessons.save("sliding", {.stars = 2});
        profile.games.save(first);
        CHECK(open_profile(home.path(), "Ada").profile.lessons.progress("sliding").stars == 2);
    }
    CHECK(profile.store->take_troubles().empty());
    CHECK(open_profile(home.path(), "Ada").profile.games.in_progress().value().tree == first.tree);
}

TEST_CASE("renaming, removing and restoring replace nobody and lose nothing") {
    const TemporaryFolder folder;
    const Path& home = folder.path();
    const auto stars_of = [&](const char* name) {
        return open_profile(home, name).profile.lessons.progress("a").stars;
    };
    open_profile(home, "ada").profile.lessons.save("a", {.stars = 1});
    open_profile(home, "Bea").profile.lessons.save("a", {.stars = 2});
    REQUIRE(remember_learner(home, "ada"));
    CHECK(mentions(rename_learner(home, "ada", "BEA").error().message, "Bea already"));
    CHECK_FALSE(rename_learner(home, "ada", "../x"));
    CHECK(mentions(rename_learner(home, "Eve", "Flo").error().message, "no learner called Eve"));
    CHECK(rename_learner(home, "ADA", " Ada ") == "Ada");
    CHECK(current_learner(home) == "Ada");

    CHECK(remove_learner(home, "ada") == "Ada");
    CHECK(current_learner(home) == "Bea");
    open_profile(home, "Ada").profile.lessons.save("a", {.stars = 3});
    CHECK(restore_learner(home, "ada") == "Ada 2");
    CHECK(std::array{stars_of("Ada"), stars_of("Ada 2"), stars_of("Bea")} == std::array{3, 1, 2});
    CHECK_FALSE(restore_learner(home, "Ada"));
}

TEST_CASE("a lock is waited for, and one that outlasts all patience is named as the cause") {
    const TemporaryFolder home;
    Profile profile = open_profile(home.path(), first_learner).profile;
    Database other = Database::open(profile_file(home.path())).value();
    REQUIRE(other.run_script("BEGIN IMMEDIATE"));
    {
        const Patience none([](Milliseconds) { return false; });
        const OpenedProfile opened = open_profile(home.path(), first_learner);
        CHECK(opened.profile.store->is_in_memory());
        CHECK(mentions(opened.notice, "locked"));
        profile.lessons.save("a", {.stars = 1});
        CHECK(mentions(profile.store->take_troubles().at(0).message, "locked"));
    }
    int asked = 0;
    const Patience some([&](Milliseconds) { return ++asked != 5 || other.run_script("COMMIT"); });
    profile.lessons.save("a", {.stars = 2});
    CHECK(asked == 5);
    CHECK(open_profile(home.path(), first_learner).profile.lessons.progress("a").stars == 2);
}

TEST_CASE("saving goes on when another program renames, removes, deletes or replaces the open profile") {
    if (is_windows()) return;  // which allows none of it
    const TemporaryFolder home;
    REQUIRE(add_learner(home.path(), "Ada"));
    Profile profile = open_profile(home.path(), "Ada").profile;
    profile.lessons.save("before", {.stars = 1});
    Path file = profile_file(home.path(), "Ada");
    SUBCASE("renamed") { file = profile_file(home.path(), rename_learner(home.path(), "Ada", "Bea").value()); }
    SUBCASE("removed") {
        file = home.path() / "profiles/removed" / (remove_learner(home.path(), "Ada").value() + ".sqlite");
    }
    SUBCASE("deleted") { std::filesystem::remove(file); }
    SUBCASE("replaced") {
        REQUIRE(add_learner(home.path(), "Cem"));
        std::filesystem::rename(profile_file(home.path(), "Cem"), file);
        file = profile_file(home.path(), "Ada 2");
    }
    SavedGame saved{.tree = GameTree(game("d6"))};
    CHECK(profile.games.save(saved));
    CHECK(profile.store->take_troubles().empty());
    CHECK(mentions(profile.store->take_notice(), file.string()));
    Profile found = Profile::temporary_copy(file).value();
    CHECK(found.lessons.progress("before").stars == 1);
    CHECK(found.games.count({}) == 1);
}

TEST_CASE("a profile with nothing in it is not imported as a success") {
    const TemporaryFolder home, other;
    REQUIRE(add_learner(other.path(), "Anna"));
    CHECK(mentions(import_profile(home.path(), profile_file(other.path(), "Anna")).error().message, "-wal"));
    CHECK(learners_in(home.path()).empty());
    open_profile(other.path(), "Anna").profile.lessons.save("a-lesson", {1});
    CHECK(mentions(import_profile(home.path(), profile_file(other.path(), "Anna"))->text(), "Lessons begun: 1"));
}

}  // namespace
}  // namespace millwright::testing
