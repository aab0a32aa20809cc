#include "helpers/real_window.hpp"
#include "profile/learners.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("a lesson, a puzzle, a game and its review, with real clicks and a kill in between") {
    const VirtualDisplay display;
    const TemporaryFolder home;
    Position left;
    {
        RealWindow window(display, home.path());
        window.click("home.start");
        window.finish_lesson(shipped_content().lessons.front());
        window.click("page.puzzles");
        window.click("mode.rated");
        window.solve_puzzle();
        window.click("page.play");
        window.click("d6");
        left = window.board();
        window.kill();
    }
    RealWindow window(display, home.path());
    REQUIRE(window.board() == left);
    window.play_game_to_its_end();
    window.click("play.review");
    CHECK(window.shows("Game review"));
    window.click("action.next");  // from the summary to the first move
    window.click("action.next");
    CHECK(window.board() == game("d6").position());

    const auto frames_in_a_second = [&] {
        const int frames = window.frames_drawn();
        std::this_thread::sleep_for(std::chrono::seconds(1));
        return window.frames_drawn() - frames;
    };
    // It is idle only once the game is analysed and on the disk.
    Profile profile = open_profile(home.path(), first_learner).profile;
    wait_until([&] { return profile.surveys.wanting(Thoroughness::estimated).empty(); });
    wait_until([&] { return frames_in_a_second() == 0; });
    CHECK_MESSAGE(frames_in_a_second() == 0, "an idle window draws nothing");
}

TEST_CASE("no display and no OpenGL are named, with the remedy") {
    const TemporaryFolder home;
    const Finished blind =
        run({program("millwright")}, {"-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "XDG_RUNTIME_DIR"});
    CHECK(blind.status == 1);
    CHECK(mentions(blind.errors, "set DISPLAY"));

    const VirtualDisplay display({"-extension", "GLX"});
    const Finished flat = run({program("millwright")}, display.variables(home.path()));
    CHECK(flat.status == 1);
    CHECK(mentions(flat.errors, "graphics driver"));
}

}  // namespace
}  // namespace millwright::testing
