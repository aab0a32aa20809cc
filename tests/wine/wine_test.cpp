// The archive for Windows, unpacked and run under Wine. ./run test windows names it in MILLWRIGHT_TEST_WINDOWS.
#include "full/solved.hpp"
#include "helpers/interface/real_window.hpp"

namespace millwright::testing {
namespace {

Strings under_wine(std::string_view program, const Strings& arguments = {}) {
    const char* folder = std::getenv("MILLWRIGHT_TEST_WINDOWS");
    REQUIRE_MESSAGE(folder, "set MILLWRIGHT_TEST_WINDOWS to the unpacked archive");
    Strings command{"wine", (Path(folder) / program).string() + ".exe"};
    command.append_range(arguments);
    return command;
}

// Wine's own processes keep to the display on which they began, so they end with it.
struct WineDesktop {
    VirtualDisplay display;
    TemporaryFolder scratch;
    Path home = scratch.path() / "Jörgs Daten";

    explicit WineDesktop(const Strings& options = {}) : display(options) { run({"wineserver", "--wait"}); }
    WineDesktop(const WineDesktop&) = delete;
    WineDesktop& operator=(const WineDesktop&) = delete;
    ~WineDesktop() { Process({"wineserver", "--kill"}).wait(); }

    Finished cli(const Strings& arguments, std::string_view input = {}) const {
        return run(under_wine("millwright-cli", arguments), display.variables(home), input);
    }
};

TEST_CASE_FIXTURE(WineDesktop, "a lesson, a puzzle, a game and its review on Windows, which Linux then opens") {
    {
        Strings variables = display.variables(home);
        variables.push_back("MILLWRIGHT_TABLES=" + solved_home().string());
        RealWindow window(variables, under_wine("millwright", {"--learner", "Änne"}));
        window.find_its_corner();
        window.click("notice.dismiss");
        window.take_first_steps();
        window.play_game_to_its_end();
        window.click("play.review");
        CHECK(window.shows("Look back"));
        window.click("page.settings");
        window.click("settings.language.2");
        CHECK(window.shows("Sprache"));
    }
    Profile profile = open_profile(home, "Änne").profile;
    CHECK(profile.lessons.progress(shipped_content().lessons.front().id).stars > 0);
    CHECK(profile.puzzles.history().attempts() == 1);
    CHECK(profile.games.list({}, 9).size() == 1);
}

TEST_CASE_FIXTURE(WineDesktop, "on Windows the commands read what Linux has saved, and print the very same bytes") {
    const std::string record = "[White \"Müller\"]\r\n[Black \"王\"]\r\n1. d6 f4 2. b6 a1 3. f6xa1 *\r\n";
    REQUIRE(testing::cli({"games", "import", "-", "--learner", "Änne"}, record, home).status == 0);
    const std::string file = scratch.write("Große Partie.pgn", record).string();
    for (const Strings& arguments : std::vector<Strings>{{"games", "list", "--learner", "änne"},
                                                         {"learners", "--csv"},
                                                         {"review", file, "--language", "de"},
                                                         {"match", "medium", "easy", "--games", "4"},
                                                         {"learn", "--list", "--language", "de"}}) {
        const Finished on_windows = cli(arguments);
        CHECK(on_windows.status == 0);
        CHECK(on_windows.output == testing::cli(arguments, {}, home).output);
    }
    // A record in UTF-16 holds bytes that a stream of text would change.
    const std::string wide("\xFF\xFE{\0\x1A\x01}\0d\0006\0", 12);
    CHECK(cli({"replay", "-", "--json"}, wide).objects().at(0)["plies"] == 1);
}

TEST_CASE_FIXTURE(WineDesktop, "a console on Windows shows umlauts") {
    // script gives the program a terminal, of which Wine makes a console.
    const std::string command = R"(wine "$MILLWRIGHT_TEST_WINDOWS/millwright-cli.exe" learn --list --language de)";
    CHECK(mentions(run({"script", "--quiet", "--command", command, "/dev/null"}, display.variables(home)).output,
                   "Zwickmühle"));
}

TEST_CASE_FIXTURE(WineDesktop, "a console on Windows takes typed umlauts") {
    const std::string command =
        R"((sleep 5; printf 'Mühle\r'; sleep 2; printf 'quit\r') | )"
        R"(script --quiet --command 'wine "$MILLWRIGHT_TEST_WINDOWS/millwright-cli.exe" play --two' /dev/null)";
    CHECK(mentions(run({"sh", "-c", command}, display.variables(home)).output, "\"mühle\""));
}

TEST_CASE("without OpenGL, Windows shows a message box that names the remedy") {
    const WineDesktop desktop({"-extension", "GLX"});
    const Strings variables = desktop.display.variables(desktop.home);
    Process window(under_wine("millwright"), variables);
    wait_until([&] { return window.errors().contains("Compatibility Pack"); });
    const Strings the_box{"xdotool", "search", "--onlyvisible", "--name", "^Millwright$"};
    wait_until([&] { return run(the_box, variables).status == 0; });
    Strings dismiss = the_box;
    dismiss.append_range(Strings{"windowfocus", "--sync", "key", "--window", "0", "Return"});
    run(dismiss, variables);
    CHECK(window.wait() == 1);
}

}  // namespace
}  // namespace millwright::testing
