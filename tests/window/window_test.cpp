#include "helpers/interface/headless.hpp"
#include "helpers/interface/real_window.hpp"
#include "profile/learners.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("a lesson, a puzzle, a game and its review, with real clicks and a kill in between") {
    const VirtualDisplay display;
    const TemporaryFolder home;
    Position left;
    {
        RealWindow window(display, home.path());
        window.take_first_steps();
        left = window.board();
        window.kill();
    }
    {
        RealWindow window(display, home.path());
        REQUIRE(window.board() == left);
        window.kill();
    }
    {
        // The clock has seeded that game, and the rest should be the same in every run.
        Profile profile = open_profile(home.path(), first_learner).profile;
        SavedGame begun = profile.games.find(1).value();
        begun.tree = GameTree(game("d6 f4"));
        begun.seed = 1;
        profile.games.save(begun);
    }
    RealWindow window(display, home.path());
    REQUIRE(window.board() == game("d6 f4").position());
    window.play_game_to_its_end();
    window.click("play.review");
    CHECK(window.shows("Look back"));
    while (!window.offers("scenes.all")) window.click("action.next");
    window.click("scenes.all");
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

TEST_CASE("the window says that it waits for a locked profile, and saves all once that is free") {
    const VirtualDisplay display;
    const TemporaryFolder home;
    REQUIRE(add_learner(home.path(), first_learner));
    Database other = Database::open(profile_file(home.path())).value();
    REQUIRE(other.run_script("BEGIN EXCLUSIVE"));
    const Path screen = home.path() / "screen.json";
    const Process window({program("millwright"), "--no-tables", "--describe", screen.string(),
                          home.write("game.txt", "1. d6 d2").string()},
                         display.variables(home.path()));
    wait_until([&] { return read_text_file(screen).value_or("").contains("Waiting for your profile"); });
    REQUIRE(other.run_script("COMMIT"));
    wait_until([&] { return read_text_file(screen).value_or("").contains("Game review"); });
    CHECK(open_profile(home.path(), first_learner).profile.games.count({}) == 1);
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

TEST_CASE("moves are typed on a Russian layout, and pages are opened on a French one") {
    const VirtualDisplay display;
    const TemporaryFolder home;
    const auto window_with = [&](const std::string& layout) {
        REQUIRE(run({"setxkbmap", layout}, display.variables(home.path())).status == 0);
        return std::make_unique<RealWindow>(display, home.path());
    };
    const std::string d = "40", four = "13", six = "15";
    auto window = window_with("fr");
    window->strike({"ctrl+" + four});
    const std::string fourth = window->screen().page;
    window->strike({"ctrl+" + six});
    CHECK(fourth != "home");
    CHECK(window->screen().page != fourth);
    for (const char* layout : {"ru", "fr"}) {
        window.reset();
        window = window_with(layout);
        window->click("page.explore");
        window->strike({d, six});
        CHECK(window->board() == game("d6").position());
    }
}

TEST_CASE("under Wayland the window comes to rest") {
    const TemporaryFolder home;
    Strings variables{"XDG_RUNTIME_DIR=" + home.path().string(), "MILLWRIGHT_HOME=" + home.path().string()};
    const Process compositor({"weston", "--backend=headless-backend.so", "--use-pixman", "--socket=test"}, variables);
    wait_until([&] {
        if (compositor.errors().starts_with("env:")) FAIL("Weston is missing: sudo apt-get install weston libegl1");
        return std::filesystem::exists(home.path() / "test");
    });
    variables.append_range(Strings{"WAYLAND_DISPLAY=test", "XDG_SESSION_TYPE=wayland"});
    const RealWindow window(variables);
    wait_until([&] {
        const int before = window.frames_drawn();
        std::this_thread::sleep_for(Milliseconds(1500));
        return window.frames_drawn() == before;
    });
    CHECK(window.screen().page == "home");
}

TEST_CASE("a move's sound reaches the device") {
    const VirtualDisplay display;
    const TemporaryFolder home;
    const Path heard = home.path() / "sound.raw";
    Strings variables = display.variables(home.path());
    variables.append_range(Strings{"SDL_AUDIO_DRIVER=disk", "SDL_AUDIO_DISK_OUTPUT_FILE=" + heard.string()});
    RealWindow window(variables);
    window.click("page.explore");
    window.click("d6");
    wait_until([&] { return read_file(heard).value_or("").find_first_not_of('\0') != std::string::npos; });
    window.click("b2");
    CHECK_FALSE(window.shows("Sounds cannot be played"));
}

TEST_CASE("a computer whose sound cannot be played is told so") {
    const VirtualDisplay display;
    const TemporaryFolder home;
    Strings variables = display.variables(home.path());
    variables.emplace_back("SDL_AUDIO_DRIVER=none-such");
    RealWindow window(variables);
    window.click("page.explore");
    for (const char* point : {"d6", "b2", "f6"})
        if (!window.shows("Sounds cannot be played")) window.click(point);
    CHECK(window.shows("Sounds cannot be played"));
}

TEST_CASE("letters that our font lacks come from the system's") {
    const TemporaryFolder home;
    Headless app(home.path());
    const auto is_drawn = [](ImWchar letter) { return ImGui::GetIO().Fonts->Fonts[0]->IsGlyphInFont(letter); };
    REQUIRE(!is_drawn(u'ễ'));
    app.click("page.settings");
    app.session().tell("Nguyễn 王 さくら 민준");
    app.settle();
    for (const ImWchar letter : {u'ễ', u'王', u'さ', u'민'}) CHECK(is_drawn(letter));
}

}  // namespace
}  // namespace millwright::testing
