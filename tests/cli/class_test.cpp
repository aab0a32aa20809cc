#include "helpers/process.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("a mistyped learner leaves nothing behind") {
    const TemporaryFolder home, out;
    const std::string file = (out.path() / "file").string();
    for (Strings command : std::vector<Strings>{{"games", "list"},
                                                {"games", "export", file},
                                                {"insights"},
                                                {"learn", "--list"},
                                                {"learn"},
                                                {"train"},
                                                {"play", "--level", "easy", "--side", "black"},
                                                {"openings"},
                                                {"worksheet", file, "--own"},
                                                {"profile", "export", file}}) {
        command.emplace_back("--learner=Tpyo");
        cli(command, "quit\n", home.path());
        CHECK_MESSAGE(learners_in(home.path()).empty(), joined(command));
    }
    CHECK(mentions(cli({"play", "--level", "easy", "--learner=Ada"}, "d6\n", home.path()).errors,
                   "no learner called Ada yet"));
    CHECK(open_profile(home.path(), "Ada").profile.settings.get().against == Level::easy);
}

TEST_CASE("learners lists everyone, changes no profile, and names one that it cannot read") {
    const TemporaryFolder home;
    std::filesystem::create_directories(home.path() / "profiles");
    const Path old = profile_file(home.path(), "=Old");
    std::filesystem::copy_file(source_folder / "tests/data/profiles/version-1.sqlite", old);
    const std::string before = bytes_of(old);
    REQUIRE(add_learner(home.path(), "Zoë"));
    const auto all = cli({"learners", "--json"}, {}, home.path()).objects();
    REQUIRE(all.size() == 2);
    CHECK(all[0]["name"] == "=Old");
    CHECK(all[0]["lessons"] == 1);
    CHECK(all[0]["stars"] == 3);
    CHECK(all[0]["games"] == Profile::temporary_copy(old)->games.list({}, 99).size());
    CHECK(all[0]["puzzle_rating"].is_number());
    CHECK(all[1]["last_active"].is_null());
    CHECK(bytes_of(old) == before);

    home.write("profiles/Broken.sqlite", "not a database at all");
    const Finished csv = cli({"learners", "--csv"}, {}, home.path());
    CHECK(csv.status == 1);
    CHECK(mentions(csv.errors, "Broken"));
    CHECK(csv.output.starts_with("name,lessons,stars,puzzle_rating,games,last_active,"));
    CHECK(mentions(csv.output, "\r\n\"'=Old\",1,3,"));
}

TEST_CASE("a learner is renamed, removed and restored by command") {
    const TemporaryFolder home;
    REQUIRE(add_learner(home.path(), "Ada"));
    const auto after_command = [&](const Strings& command) {
        const int status = cli(command, {}, home.path()).status;
        return std::to_string(status) + joined(learners_in(home.path()));
    };
    CHECK(after_command({"profile", "rename", "ada", "Bea"}) == "0Bea");
    CHECK(after_command({"profile", "remove", "Ada"}) == "1Bea");
    CHECK(after_command({"profile", "remove", "Bea"}) == "0");
    CHECK(after_command({"profile", "restore", "Bea"}) == "0Bea");
}

TEST_CASE("worksheet and diagram write their file, or say why not and write nothing") {
    const TemporaryFolder out;
    const std::string file = (out.path() / "file").string();
    CHECK(cli({"worksheet", file, "--theme", "nothing"}).status == 1);
    CHECK(cli({"worksheet", file, "--count", "121"}).status == 2);
    CHECK(cli({"worksheet", file, "--theme", "fork", "--own"}).status == 2);
    CHECK(cli({"diagram", "W", file}).status == 1);
    CHECK(mentions(cli({"diagram", must_block, file + ".PNG"}).errors, "saved as SVG"));
    CHECK_FALSE(std::filesystem::exists(file));
    CHECK(cli({"worksheet", file, "--theme", "fork", "--count", "8", "--json"}).objects().at(0)["problems"] == 8);
    CHECK(mentions(bytes_of(file), "Answers: Fork"));
    CHECK(cli({"diagram", must_block, file}).status == 0);
    CHECK(bytes_of(file).starts_with("<svg xmlns="));
}

}  // namespace
}  // namespace millwright::testing
