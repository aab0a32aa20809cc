// Prints how fast the interface is, with an empty profile and with a very full one.
#include <ctime>
#include <fstream>
#include <print>

#include "helpers/headless.hpp"
#include "helpers/real_window.hpp"
#include "search/match.hpp"

namespace millwright::testing {
namespace {

using Clock = std::chrono::steady_clock;

double milliseconds_since(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

void fill_profile(const Path& home) {
    Profile profile = open_profile(home, first_learner).profile;
    Random random(1);
    std::vector<SavedGame> games;
    while (games.size() < 5000) {
        const Game played = play_game(Level::easy, Level::beginner, random.next());
        games.push_back({.tree = GameTree(played),
                         .level = all_levels[random.below(6)],
                         .seat = Seat::white,
                         .outcome = played.outcome()});
    }
    for (SavedGame& each : games) REQUIRE(profile.games.save(each));
    for (int i = 0; i < 50'000; ++i) {
        const Puzzle& puzzle = shipped_content().puzzles[random.below(3000)];
        profile.puzzles.save(PuzzleAttempt{puzzle.id, Timestamp{1'700'000'000} + Timestamp{1000} * i, 19'700 + i / 90,
                                           Mode::rated, random.percent(75) ? Success::solved : Success::failed,
                                           puzzle.rating, 0, puzzle.themes});
    }
}

double cpu_seconds(pid_t process) {
    clockid_t clock{};
    timespec used{};
    REQUIRE(clock_getcpuclockid(process, &clock) == 0);
    clock_gettime(clock, &used);
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

void time_window(const Path& home) {
    const VirtualDisplay display;
    std::vector<double> starts;
    for (int i = 0; i < 7; ++i) {
        const TemporaryFolder scratch;
        const auto start = Clock::now();
        const Process window({program("millwright"), "--describe", (scratch.path() / "frame").string()},
                             display.variables(home));
        wait_until([&] { return std::filesystem::exists(scratch.path() / "frame"); });
        starts.push_back(milliseconds_since(start));
    }
    std::ranges::sort(starts);
    std::println("  first frame: median {:.0f} ms, longest {:.0f} ms", starts[3], starts.back());
    const RealWindow window(display, home);
    const double before = cpu_seconds(window.id());
    std::this_thread::sleep_for(std::chrono::seconds(10));
    std::println("  idle: {:.2f}% of a core", 10 * (cpu_seconds(window.id()) - before));
}

void time_frames(const Path& home) {
    Headless app(home);
    std::map<std::string, std::vector<double>> times;
    app.on_frame = [&](double milliseconds) { times[app.screen().page].push_back(milliseconds); };
    app.click("home.start");
    app.finish_lesson(shipped_content().lessons.front());
    for (const char* target : {"page.learn", "page.puzzles", "mode.streak"}) app.click(target);
    for (const char* target : {"action.skip", "page.home", "trainer.daily", "action.hint", "action.hint", "action.skip",
                               "page.play", "level.easy", "new-game.start", "action.hint"})
        app.click(target);
    app.play_game_to_its_end();
    for (const char* target :
         {"play.review", "action.last", "review.explore", "page.review", "page.review", "library.search"})
        app.click(target);
    app.type("no such game");
    for (const char* target : {"page.glossary", "page.rules", "page.settings", "page.play", "page.home"})
        app.click(target);
    for (auto& [page, each] : times) {
        std::ranges::sort(each);
        std::println("  {:9} {:5} frames: median {:.2f} ms, longest {:.2f} ms", page, each.size(),
                     each[each.size() / 2], each.back());
    }
}

TEST_CASE("the interface") {
    for (const bool full : {false, true}) {
        const TemporaryFolder home;
        if (full) fill_profile(home.path());
        std::println("{}", full ? "5,000 games and 50,000 puzzle attempts" : "An empty profile");
        time_window(home.path());
        time_frames(home.path());
    }
}

}  // namespace
}  // namespace millwright::testing
