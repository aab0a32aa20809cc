// Prints how fast the interface is, with an empty profile and with very full ones.
#include <ctime>
#include <fstream>
#include <print>

#include "full/solved.hpp"
#include "helpers/interface/headless.hpp"
#include "helpers/interface/real_window.hpp"
#include "opponents/match.hpp"
#include "profile/library_tree.hpp"

namespace millwright::testing {
namespace {

using Clock = std::chrono::steady_clock;

double milliseconds_since(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

// A few games are really analysed, and each is then stored many times over.
void add_analysed_games(Profile& profile, int count) {
    constexpr int distinct = 25;
    for (int seed = 0; seed < distinct; ++seed) {
        const Game played = play_game(Level::medium, Level::medium, seed);
        Reviews reviews(played.plies());
        GameSurvey survey = survey_game(played, Side::white, Thoroughness::estimated, reviews, Tables::none()).value();
        survey.thoroughness = Thoroughness::grades;
        const std::vector<MoveKey> keys = keys_of(played);
        std::vector<ReviewStore::Item> errors;
        for (const Slip& slip : survey.slips) errors.push_back({keys[slip.ply], slip.ply, &*reviews[slip.ply]});
        for (int copy = 0; copy < count / distinct; ++copy) {
            SavedGame saved{.started = Timestamp{1'700'000'000} + Timestamp{8000} * (copy * distinct + seed),
                            .tree = GameTree(played),
                            .against = all_levels[copy % 6],
                            .seat = Seat::white,
                            .outcome = played.outcome()};
            saved.rated = copy % 2 == 0;
            REQUIRE(profile.games.save(saved));
            REQUIRE(profile.surveys.save(saved, survey));
            profile.reviews.save(saved.id, errors);
        }
    }
}

void fill_profile(const Path& home, int games, int attempts) {
    Profile profile = open_profile(home, first_learner).profile;
    add_analysed_games(profile, games);
    Random random(1);
    for (int i = 0; i < attempts; ++i) {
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

double time_start(const VirtualDisplay& display, const Path& home) {
    const TemporaryFolder scratch;
    const auto start = Clock::now();
    const Process window({program("millwright"), "--describe", (scratch.path() / "frame").string()},
                         display.variables(home));
    wait_until([&] { return std::filesystem::exists(scratch.path() / "frame"); });
    return milliseconds_since(start);
}

void time_idling(const VirtualDisplay& display, const Path& home) {
    const RealWindow window(display, home);
    std::this_thread::sleep_for(std::chrono::seconds(2));  // it looks once for games to analyse
    const double before = cpu_seconds(window.id());
    std::this_thread::sleep_for(std::chrono::seconds(10));
    std::println("  idle: {:.2f}% of a core", 10 * (cpu_seconds(window.id()) - before));
}

std::string games_between_levels(int count) {
    std::string pgn;
    constexpr int most_played = 1000;  // beyond that they come again, in other rounds
    std::vector<GameTree> played;
    Random random(2);
    for (int round = 0; round < count; ++round) {
        const Level white = all_levels[1 + random.below(5)], black = all_levels[1 + random.below(5)];
        if (round < most_played) played.emplace_back(play_game(white, black, random.next()));
        const Tags tags{{{round % 2 == 0 ? "White" : "Black", "Learner"}, {"Round", std::to_string(round)}}};
        pgn += to_pgn({.tags = tags, .tree = played[round % most_played]}) + "\n";
    }
    return pgn;
}

using FrameTimes = std::map<std::string, std::vector<double>>;

void print_frames(FrameTimes& times) {
    for (auto& [page, each] : times) {
        std::ranges::sort(each);
        std::println("  {:9} {:5} frames: median {:.2f} ms, longest {:.2f} ms", page, each.size(),
                     each[each.size() / 2], each.back());
    }
}

void manage_learners(Headless& app, const Path& home) {
    app.open(gui::Page::learners);
    for (const char* target : {"learner.default", "learners.rename"}) app.click(target);
    app.type("Ada");
    app.press(ImGuiKey_Enter);
    for (const char* target : {"learner.Ada", "learners.export"}) app.click(target);
    app.save_in(home);
    app.click("class.collect");
    app.pick_file(home / "Ada.millwright");
    for (const char* target : {"learner.Ada", "learners.remove", "learners.remove-now"}) app.click(target);
    app.open(gui::Page::learners);
    for (const char* target : {"restore.Ada", "learner.Ada", "roster.switch"}) app.click(target);
    REQUIRE(learners_in(home) == std::vector<std::string>{"Ada", "Ada 2"});
}

void time_frames(const Path& home) {
    Headless app({.data_folder = home, .content_folder = source_folder, .surveys = true});
    app.session().profile().settings.save({.view = View::full});  // which has the most to draw
    FrameTimes times;
    app.on_frame = [&](double milliseconds) { times[app.screen().page].push_back(milliseconds); };
    gui::open_lesson(app.navigator(), shipped_content().lessons.front());
    app.settle();
    app.finish_lesson(shipped_content().lessons.front());
    for (const char* target : {"page.learn", "page.puzzles", "mode.streak"}) app.click(target);
    for (const char* target : {"action.skip", "page.home", "page.puzzles", "tab.openings", "branch.0", "tab.endings",
                               "tab.puzzles", "mode.rated"})
        app.click(target);
    for (int hint = 0; hint < 2 && app.offers("action.hint"); ++hint) app.click("action.hint");  // a choice has none
    for (const char* target : {"action.skip", "page.play", "level.hedgehog", "new-game.start", "action.hint"})
        app.click(target);
    app.play_game_to_its_end();
    for (const char* target :
         {"play.review", "action.last", "review.explore", "page.review", "page.review", "library.search"})
        app.click(target);
    app.type("e");
    for (const GameOrder order : game_order_names.values()) app.click("sort." + std::string(game_order_names[order]));
    for (const char* target : {"page.progress", "tab.insights", "tab.learners", "page.glossary", "page.rules",
                               "page.settings", "page.play", "page.home"})
        app.click(target);
    app.on_frame = [&](double milliseconds) { times["export"].push_back(milliseconds); };
    for (const char* target : {"page.review", "library.export"}) app.click(target);
    app.save_in(home);
    REQUIRE(std::filesystem::exists(home / "games.pgn"));
    app.on_frame = [&](double milliseconds) { times["import"].push_back(milliseconds); };
    gui::paste(app.navigator(), games_between_levels(300));
    for (app.settle(); app.session().importing() || app.session().surveyor().is_out_of_date(); app.settle())
        app.executor().step();
    app.on_frame = [&](double milliseconds) { times["profiles"].push_back(milliseconds); };
    manage_learners(app, home);
    print_frames(times);
}

TEST_CASE("a large import") {
    const TemporaryFolder home;
    Headless app({.data_folder = home.path(), .content_folder = source_folder});
    app.session().profile().settings.save({.view = View::full});
    FrameTimes times;
    app.on_frame = [&](double milliseconds) { times["import"].push_back(milliseconds); };
    gui::paste(app.navigator(), games_between_levels(10'000));
    app.settle();
    app.on_frame = [&](double milliseconds) { times["identity"].push_back(milliseconds); };
    for (const char* target : {"me.title", "player-name.Learner"}) app.click(target);
    REQUIRE(app.session().profile().games.count({.seat = Seat::white}) == 5000);
    std::println("10,000 games are imported, and the learner says which name is theirs");
    print_frames(times);
}

double median_milliseconds(const std::function<void()>& work) {
    std::array<double, 21> times{};
    for (double& each : times) {
        const auto start = Clock::now();
        work();
        each = milliseconds_since(start);
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

TEST_CASE("the tree of a large library") {
    const TemporaryFolder home;
    fill_profile(home.path(), 10'000, 0);
    const Path file = profile_file(home.path(), first_learner);
    const Game played = play_game(Level::medium, Level::medium, 0);
    std::println("The tree of 10,000 analysed games");
    for (const int ply : {0, 8, played.plies() - 1}) {
        const Position& position = played.positions()[ply];
        const double window = median_milliseconds([&] {
            Store own(Database::open_to_read(file).value(), file);
            REQUIRE(!moves_played(own, position, GamesOf::learner()).moves.empty());
        });
        const double command = median_milliseconds(
            [&] { REQUIRE(cli({"games", "tree", to_text(position)}, {}, home.path()).status == 0); });
        std::println("  after {} plies: {:.0f} ms for the window's job, {:.0f} ms for the command", ply, window,
                     command);
    }
}

TEST_CASE("the interface") {
    struct Trial {
        int games, attempts;
        TemporaryFolder home;
        std::vector<double> starts;
    };
    std::array<Trial, 3> trials{{{0, 0}, {10'000, 0}, {10'000, 50'000}}};
    for (const Trial& trial : trials) fill_profile(trial.home.path(), trial.games, trial.attempts);
    const VirtualDisplay display;
    // In turns, as a machine's pace drifts by more than the profiles differ.
    for (int round = 0; round < 41; ++round)
        for (Trial& trial : trials) trial.starts.push_back(time_start(display, trial.home.path()));
    for (auto& [games, attempts, home, starts] : trials) {
        std::ranges::sort(starts);
        std::println("{} analysed games and {} puzzle attempts", games, attempts);
        std::println("  first frame: median {:.0f} ms, longest {:.0f} ms", starts[starts.size() / 2], starts.back());
        time_idling(display, home.path());
        time_frames(home.path());
    }
}

// Goes back and forth between two pages for as long as it is asked to.
void time_clicks(RealWindow& window, const std::function<bool(std::size_t)>& goes_on) {
    std::vector<double> times;
    while (goes_on(times.size())) {
        const auto start = Clock::now();
        window.click(times.size() % 2 == 0 ? "page.review" : "page.progress");
        times.push_back(milliseconds_since(start));
        std::this_thread::sleep_for(std::chrono::seconds(2));
    }
    std::ranges::sort(times);
    std::println("  from a click to rest: median {:.0f} ms, longest {:.0f} ms", times.at(times.size() / 2),
                 times.back());
}

TEST_CASE("analysing a thousand games" * doctest::skip(!std::getenv("MILLWRIGHT_TEST_HOME"))) {
    const TemporaryFolder home;
    std::filesystem::create_directory_symlink(solved_home() / "tables", home.path() / "tables");
    const VirtualDisplay display;
    std::println("With nothing to analyse");
    {
        RealWindow idle(display, home.path(), "--learner=Nobody");
        time_clicks(idle, [](std::size_t clicks) { return clicks < 10; });
    }
    REQUIRE(
        cli({"games", "import", "-", "--me", "Learner", "--learner", "Ada"}, games_between_levels(1000), home.path())
            .status == 0);
    Profile profile = open_profile(home.path(), "Ada").profile;
    std::println("While 1,000 games are analysed");
    const auto start = Clock::now();
    RealWindow window(display, home.path(), "--learner=Ada");
    time_clicks(window, [&](std::size_t) { return !profile.surveys.wanting(Thoroughness::verdicts).empty(); });
    const Insights insights = insights_from(profile.surveys.own_games());
    std::println("  {} games, with {} errors explained, in {:.0f} s", insights.games, insights.errors(),
                 milliseconds_since(start) / 1000);
}

}  // namespace
}  // namespace millwright::testing
