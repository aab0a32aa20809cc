#include "content/assignment.hpp"
#include "helpers/process.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("homework is made, taken, done as text, handed in and listed") {
    const TemporaryFolder box, home;
    const std::string work = (box.path() / "work.json").string(), title = "Forks & \"more\"";
    CHECK(cli({"assignment", "make", work, "--title", title, "--theme", "mill", "--count", "3", "--due", "2099-01-09",
               "--json"})
              .objects()
              .at(0)["file"] == work);
    const auto as_ada = [&](Strings arguments, std::string_view input = {}) {
        arguments.insert(arguments.begin(), {"--learner", "Ada", "assignment"});
        return cli(arguments, input, home.path());
    };
    const std::string early = (box.path() / "early").string(), late = (box.path() / "late").string();
    CHECK(as_ada({"hand-in", early}).status == 1);
    for (const bool is_new : {true, false}) CHECK(as_ada({"take", work, "--json"}).objects().at(0)["added"] == is_new);
    CHECK(as_ada({"hand-in", early}).status == 0);
    std::string typed;
    const Assignment assignment = Assignment::load(work).value();
    for (std::size_t ply = 0; ply < assignment.puzzles[0].played().size(); ply += 2)
        typed += to_text(assignment.puzzles[0].line[ply]) + "\n";
    CHECK(mentions(as_ada({"do"}, typed + "next\nhint\nhint\n").output, "Solved"));
    CHECK(as_ada({"hand-in", late}).status == 0);

    const Finished listed = cli({"assignment", "results", late, early, work, late, "--json"});
    CHECK(listed.status == 1);
    CHECK(mentions(listed.errors, "work.json"));
    REQUIRE(listed.objects().size() == 2);
    CHECK(listed.objects().back() ==
          nlohmann::json{{"learner", "Ada"}, {"title", title}, {"items", 3}, {"done", 2}, {"right", 1}});
}

TEST_CASE("homework needs one subject that exists, and a refused file makes no learner") {
    const TemporaryFolder home;
    const std::string work = (home.path() / "work.json").string();
    const auto make = [&](Strings more) {
        more.insert(more.begin(), {"assignment", "make", work, "--title", "T"});
        return cli(more).status;
    };
    CHECK(make({}) == 2);
    CHECK(make({"--theme", "fork", "--lesson", "flying"}) == 2);
    CHECK(make({"--theme", "nothing"}) == 1);
    CHECK(make({"--lesson", "nothing"}) == 1);
    CHECK(make({"--lesson", "flying", "--due", "soon"}) == 1);
    CHECK(cli({"assignment", "take", work, "--learner", "Ada"}, {}, home.path()).status == 1);
    CHECK(learners_in(home.path()).empty());
    CHECK(make({"--lesson", "flying"}) == 0);
}

}  // namespace
}  // namespace millwright::testing
