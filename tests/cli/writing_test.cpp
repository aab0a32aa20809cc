// No command writes over a learner or a table, and a locked profile is waited for.
#include <fstream>

#include "helpers/coached.hpp"
#include "helpers/process.hpp"

namespace millwright::testing {
namespace {

namespace fs = std::filesystem;

TEST_CASE("no command replaces a profile or a table, by whatever name it is reached") {
    const TemporaryFolder home, other, elsewhere;
    for (const char* name : {"Ada", "Bea", "Cem"})
        REQUIRE(cli({"games", "import", "-", "--learner", name}, "1. d6", home.path()).status == 0);
    REQUIRE(remove_learner(home.path(), "Cem"));
    REQUIRE(add_learner(other.path(), "Dan"));
    REQUIRE(add_learner(other.path(), "Eve"));
    const Path bea = profile_file(home.path(), "Bea"), eve = elsewhere.path() / "eve.db";
    fs::create_symlink(bea, elsewhere.path() / "link.svg");
    fs::create_directory_symlink(bea.parent_path(), elsewhere.path() / "folder");
    fs::rename(profile_file(other.path(), "Eve"), eve);
    fs::create_symlink(eve, profile_file(home.path(), "Eve"));
    for (const Path& target : {bea, profile_file(home.path(), "Ada"), home.path() / "profiles/removed/Cem.sqlite",
                               profile_file(other.path(), "Dan"), elsewhere.path() / "link.svg",
                               elsewhere.path() / "folder/Bea.sqlite", eve, elsewhere.write("tables/3.mwt", "table")}) {
        const std::string before = bytes_of(target);
        for (Strings command :
             std::vector<Strings>{{"profile", "export"}, {"games", "export"}, {"worksheet"}, {"diagram", must_block}}) {
            command.append_range(Strings{target.string(), "--learner", "Ada"});
            const Finished refused = cli(command, {}, home.path());
            CHECK_MESSAGE(refused.status == 1, joined(command));
            CHECK(mentions(refused.errors, "never replaced"));
        }
        CHECK(bytes_of(target) == before);
    }
    CHECK(cli({"diagram", must_block, bea.string() + "-journal"}, {}, home.path()).status == 1);
    for (int time = 0; time < 2; ++time)
        CHECK(
            cli({"profile", "export", (elsewhere.path() / "Ada.sqlite").string(), "--learner", "Ada"}, {}, home.path())
                .status == 0);
}

TEST_CASE("a file is written whole or not at all, and nothing beside it is touched") {
    const TemporaryFolder folder;
    const Path file = folder.write("game.pgn", "old"), neighbour = folder.write("game.pgn.part", "a download");
    fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
    const auto failed = write_file(file, [](const Path& draft) -> Result<void> {
        std::ofstream(draft) << "ha";
        return fail("storage.full");
    });
    CHECK(mentions(failed.error().message, "the disk is full"));
    CHECK(bytes_of(file) == "old");
    fs::create_symlink(file, folder.path() / "link");
    REQUIRE(write_file(folder.path() / "link", "new"));
    CHECK(bytes_of(file) == "new");
    CHECK(fs::status(file).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
    CHECK(bytes_of(neighbour) == "a download");
    CHECK(std::distance(fs::directory_iterator(folder.path()), {}) == 3);
    CHECK(mentions(write_file(folder.path(), "").error().message, "not a file"));
}

TEST_CASE("a command waits for a profile that another program has locked, says so, and then saves") {
    const TemporaryFolder home;
    REQUIRE(add_learner(home.path(), "Ada"));
    Database other = Database::open(profile_file(home.path(), "Ada")).value();
    REQUIRE(other.run_script("BEGIN EXCLUSIVE"));
    // Neither may take the lock from it, as closing the file outside SQLite would.
    const Patience none([](Milliseconds) { return false; });
    CHECK(Profile::temporary_copy(profile_file(home.path(), "Ada")).error().code == ErrorCode::conflict);
    CHECK_FALSE(read_text_file(profile_file(home.path(), "Ada")));

    const Strings variables{"MILLWRIGHT_HOME=" + home.path().string()};
    Process import({program("millwright-cli"), "games", "import", "-"}, variables, "1. b4");
    Process play({program("millwright-cli"), "play", "--two"}, variables, "d6\n");
    wait_until([&] { return import.errors().contains("locked") && play.errors().contains("locked"); });
    REQUIRE(other.run_script("COMMIT"));
    CHECK(import.wait() == 0);
    CHECK(play.wait() == 0);
    CHECK(open_profile(home.path(), "Ada").profile.games.count({}) == 2);
}

}  // namespace
}  // namespace millwright::testing
