// Nothing that was saved is lost.
#include <sys/resource.h>
#include <unistd.h>
#include <csignal>
#include <fstream>

#include "activity/play_activity.hpp"
#include "helpers/testing.hpp"

namespace millwright::testing {
namespace {

namespace fs = std::filesystem;

std::string bytes_of(const Path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return bytes.str();
}

void save_games(const Path& home, int count) {
    Profile profile = open_profile(home, first_learner).profile;
    std::vector games(count, SavedGame{.game = game("d6 f4")});
    REQUIRE(profile.save_together(games));
}

TEST_CASE("the sample profile of each release opens whole") {
    const TemporaryFolder home;
    const std::string name =
        import_profile(home.path(), source_folder / "tests/data/profiles/version-1.sqlite").value();
    auto [profile, notice] = open_profile(home.path(), name);
    CHECK(notice == "");
    CHECK(profile.settings().scheme == ColourScheme::dark);
    CHECK(profile.settings().level == Level::novice);
    CHECK(profile.lesson("placing-and-mills").stars == 3);
    CHECK(profile.lesson("sliding").step == 2);
    CHECK(profile.history().attempts() == 3);
    CHECK(profile.history().card("failed")->due == 20801);
    CHECK(profile.history().best_run(Mode::streak) == 1);
    CHECK(profile.own_puzzles().at(0).position == position(must_block));
    CHECK(profile.game_in_progress()->game.moves() == game("d6 f4").moves());
    CHECK(profile.record_against(Level::easy).losses == 1);
    CHECK(profile.game(profile.games("Zoë", 9).at(0).id)->imported->remarks.at(1).comment == "a junction");
    CHECK_FALSE(profile.trouble());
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
        CHECK(profile.games("", 1).empty());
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
    PlayActivity first(one.services, *one.profile.game_in_progress()),
        second(other.services, *other.profile.game_in_progress());
    first.play(move("d2"));
    second.play(move("b4"));
    first.play(move("a1"));
    CHECK_FALSE(one.profile.trouble());
    CHECK(mentions(other.profile.trouble().value().message, "another window"));
    CHECK(one.profile.game(first.saved().id)->game.moves() == game("d6 f4 d2 a1").moves());
    CHECK(one.profile.game(second.saved().id)->game.moves() == game("d6 f4 b4").moves());
}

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
    CHECK(profile.games("", 9).size() == 2);
}

TEST_CASE("a full disk is reported, loses nothing that was saved, and saving goes on once there is room") {
    const TemporaryFolder home;
    Profile profile = open_profile(home.path(), first_learner).profile;
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{300'000, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    int saved = -1;
    for (; !profile.trouble(); ++saved) profile.save(PuzzleAttempt{.puzzle = "p"});
    setrlimit(RLIMIT_FSIZE, &usual);
    CHECK(mentions(profile.trouble()->message, "disk space"));
    CHECK(saved > 10);
    profile.save(PuzzleAttempt{.puzzle = "p"});
    CHECK(open_profile(home.path(), first_learner).profile.history().attempts() == saved + 1);
}

TEST_CASE("a learner's name cannot leave the folder, and case does not make a new learner") {
    const TemporaryFolder home;
    for (const char* name : {"", "  ", "../x", ".hidden", "a\\b", "a\nb"})
        CHECK_FALSE(learner_named(home.path(), name));
    open_profile(home.path(), "Ada");
    CHECK(learner_named(home.path(), " ADA ").value() == "Ada");
}

}  // namespace
}  // namespace millwright::testing
