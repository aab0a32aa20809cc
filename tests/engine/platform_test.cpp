// What each system must do alike. ./run test windows runs these under Wine.
#include "support/platform.hpp"

#include <fstream>

#include "helpers/testing.hpp"
#include "solver/solve.hpp"
#include "support/parallel.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("a name with a space, accents and other scripts is the same text as a path and on the disk") {
    const TemporaryFolder home;
    const std::string name = "Jörg’s Mühle 王.json";
    REQUIRE(write_file(home.path() / name, "{}"));
    const std::vector<Path> found = json_files_in(home.path());
    CHECK(found.at(0).filename().string() == name);
    CHECK(found.at(0).filename().u16string() == u"Jörg’s Mühle 王.json");
    CHECK(read_file(found.at(0)) == "{}");
}

#ifdef _WIN32
// ./run test windows makes this share.
TEST_CASE("a folder on a share has room, can be written, and has the share above it") {
    const Path share = R"(\\server\share)";
    CHECK(is_on_a_share(share));
    CHECK(has_no_parent(share));
    CHECK_FALSE(has_no_parent(share / "club"));
    CHECK(has_no_parent("C:\\"));
    const auto room = solver::resources_at_hand(share / "not yet" / "tables").disk_mb;
    CHECK((room > 0 && room < 1'000'000'000));
    REQUIRE(write_file(share / "game.pgn", "1. d6"));
    CHECK(read_text_file(share / "game.pgn") == "1. d6");
    std::filesystem::remove_all(share / "club");
    REQUIRE(add_learner(share / "club", "Ada"));
    CHECK(learners_in(share / "club").size() == 1);
    CHECK_FALSE(write_file(profile_file(share / "club", "Ada"), ""));
}
#endif

TEST_CASE("a lock has one holder, until they let go") {
    const TemporaryFolder home;
    {
        const auto held = FileLock::take(home.path() / "lock");
        REQUIRE(held);
        CHECK(FileLock::take(home.path() / "lock").error() == std::errc::operation_would_block);
    }
    CHECK(FileLock::take(home.path() / "lock"));
}

TEST_CASE("a file that is being read can be removed and made anew, and its reader keeps the old one") {
    const TemporaryFolder home;
    const Path file = home.write("table", "old bytes");
    {
        const ReadOnlyFile reader = ReadOnlyFile::open(file).value();
        CHECK_FALSE(remove_file(file));
        CHECK_FALSE(remove_file(file));
        REQUIRE(write_file(file, "new"));
        std::string bytes(5, ' ');
        CHECK(reader.read(4, std::as_writable_bytes(std::span(bytes))));
        CHECK(bytes == "bytes");
        CHECK_FALSE(reader.read(5, std::as_writable_bytes(std::span(bytes))));
    }
    CHECK(read_file(file) == "new");
    CHECK(std::distance(std::filesystem::directory_iterator(home.path()), {}) == 1);
}

TEST_CASE("a file is replaced although somebody is just reading it") {
    const TemporaryFolder home;
    const Path file = home.write("lesson", "old");
    std::ifstream reader(file);
    const std::jthread reading([&] {
        std::this_thread::sleep_for(Milliseconds(20));
        reader.close();
    });
    CHECK(write_file(file, "new"));
    CHECK(read_file(file) == "new");
}

TEST_CASE("on threads, those that help one of low priority have it too") {
    std::atomic<int> begun = 0, low = 0;
    std::jthread([&] {
        lower_thread_priority();
        parallel_for(3, 3, [&](int, int) {
            for (++begun; begun < 3;) std::this_thread::yield();  // so that each takes one
            low += has_low_priority();
        });
    }).join();
    CHECK(low == 3);
}

TEST_CASE("a learner is not given the name of a device") {
    const TemporaryFolder home;
    for (const char* name : {"Con", "aux", "COM1", "Nul .B"})
        CHECK(add_learner(home.path(), name).has_value() != is_windows());
    for (const char* name : {"Conny", "Con B", "COM"}) CHECK(add_learner(home.path(), name));
}

}  // namespace
}  // namespace millwright::testing
