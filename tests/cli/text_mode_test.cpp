#include <csignal>
#include <thread>

#include "helpers/process.hpp"
#include "opponents/match.hpp"

namespace millwright::testing {
namespace {

int occurrences(std::string_view text, std::string_view part) {
    int count = 0;
    for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) ++count;
    return count;
}

TEST_CASE("a game as text: refusals, a hint, and going on later") {
    const TemporaryFolder home;
    const std::string first = cli({"play", "--two"}, "D6\r\nd6\nfoo\nb2\nmoves\nboard\nquit\n", home.path()).output;
    for (const char* part : {"White plays d6.", "d6 is occupied", "neither a move",
                             "Black: b2. 8 in hand. White to move.", "6 | .---W---. |"})
        CHECK(mentions(first, part));
    const std::string later = cli({"play"}, "f6\nd2\nb6\nb6xb2\nresign\nconfirm\n", home.path()).output;
    for (const char* part : {"goes on", "and takes b2", "White wins"}) CHECK(mentions(later, part));
    CHECK(
        mentions(cli({"play", "--level", "easy", "--side", "black", "--learner", "Ada"}, "hint\n", home.path()).output,
                 "A question."));
    CHECK(cli({"profile", "list"}, {}, home.path()).output == "Ada\ndefault\n");
}

TEST_CASE("the tutor as text compares both lines, takes questions, and goes back to the game") {
    const TemporaryFolder home;
    SavedGame saved{.tree = GameTree(game("a7 b6 g1 f6")), .against = Level::beginner};
    open_profile(home.path(), first_learner).profile.games.save(saved);
    const std::string output =
        cli({"play", "--tutor"}, "c3\nshow\nline\nask\n1\n3\nb6\n0\ninsist\nask\nquit\nboard\n", home.path()).output;
    for (const char* part : {"Black has closed the mill b6-d6-f6", "Black threatens to close a mill at d6.",
                             "The man on b6 threatens the mill b6-d6-f6.", "White plays c3."})
        CHECK(mentions(output, part));
    CHECK_FALSE(output.contains("6 | "));
}

TEST_CASE("a rated game as text gives no hint, and cannot be had with help") {
    const TemporaryFolder home;
    CHECK_FALSE(cli({"play", "--rated", "--level", "easy"}, "hint\nd6\n", home.path()).output.contains("A question."));
    CHECK(open_profile(home.path(), first_learner).profile.games.in_progress().value().rated);
    for (const char* other : {"--tutor", "--alerts", "--two"}) CHECK(cli({"play", "--rated", other}).status == 2);
}

TEST_CASE("a lesson as text earns stars in the same profile") {
    const TemporaryFolder home;
    const std::string output =
        cli({"learn", "more-about-mills"}, "1\n2\n\n2\n\nf2xe4\n\n1\n\nd7-d6\nd6-d7xa1\nshow\nquit\n", home.path())
            .output;
    for (const char* part : {"Step 1 of 5", "Lit: ", "Not quite", "2: No", "Step 5 of 5"})
        CHECK(mentions(output, part));
    const std::string race = cli({"learn", "taking-men"}, "f6xe5\nhint\n", home.path()).output;
    for (const char* part : {"Take two men before Mouse does.", "Lit: b6-d6-f6", "Hint"}) CHECK(mentions(race, part));
    const std::string won = cli({"learn", "winning"}, "d7-d6xa1\n\n\na1\na7\ng7\n\nd2-d1\n\n", home.path()).output;
    CHECK(mentions(won, "Two stars!"));
    CHECK(open_profile(home.path(), first_learner).profile.lessons.progress("winning").stars == 2);
    CHECK(mentions(cli({"learn", "glossary"}).output, "Zugzwang: "));
    CHECK(cli({"learn", "nothing"}).status == 1);
}

TEST_CASE("puzzles as text are rated, and a profile is exported and imported") {
    const TemporaryFolder home, other;
    CHECK(mentions(cli({"train", "--theme", "fork"}, "hint\nhint\nhint\nskip\n", home.path()).output, "Puzzle 2."));
    const std::string file = (other.path() / "Ada.millwright").string();
    CHECK(cli({"profile", "export", file}, {}, home.path()).status == 0);
    CHECK(cli({"profile", "export", file, "--learner", "Nobody"}, {}, home.path()).status == 1);
    CHECK(cli({"profile", "import", file, "--json"}, {}, other.path()).objects().at(0)["learner"] == "Ada");
    CHECK(open_profile(other.path(), "Ada").profile.puzzles.history().curve().size() == 1);
    CHECK(mentions(cli({"profile", "import", other.write("notes", "Dear diary").string()}).errors,
                   "no Millwright profile"));
}

TEST_CASE("killed at random moments while saving, the profile's one file holds every move that was confirmed") {
    const TemporaryFolder home;
    Random random(8);
    Game played;
    while (played.plies() < 150) played = play_game({}, {}, random.next());
    int cut_short = 0;
    for (int kill = 0; kill < 200 / thinning; ++kill) {
        Process process({program("millwright-cli"), "play", "--two"}, {"MILLWRIGHT_HOME=" + home.path().string()},
                        joined(to_texts(played.moves()), "\n"));
        // Some while the profile is being opened, the rest among the moves.
        const int moves = random.below(24) - 3;
        if (moves >= 0)
            wait_until([&] { return occurrences(process.output(), " plays ") >= moves && !process.output().empty(); });
        std::this_thread::sleep_for(std::chrono::microseconds(random.below(moves < 0 ? 12'000 : 1500)));
        process.kill(SIGKILL);
        const int confirmed = occurrences(process.output(), " plays ");
        const TemporaryFolder elsewhere;
        std::filesystem::create_directories(profile_file(elsewhere.path()).parent_path());
        if (confirmed > 0) std::filesystem::copy_file(profile_file(home.path()), profile_file(elsewhere.path()));
        REQUIRE(open_profile(home.path(), first_learner).notice == "");
        if (confirmed == 0) continue;
        auto [profile, notice] = open_profile(elsewhere.path(), first_learner);
        REQUIRE(notice == "");
        const Moves kept = profile.games.find(profile.games.list({}, 1).at(0).id)->tree.main_line().moves();
        REQUIRE(std::ssize(kept) >= confirmed);
        REQUIRE(std::ssize(kept) <= confirmed + 1);
        REQUIRE(kept == played.up_to(static_cast<int>(kept.size())).moves());
        cut_short += confirmed < played.plies();
    }
    CHECK(cut_short > 100 / thinning);
}

}  // namespace
}  // namespace millwright::testing
