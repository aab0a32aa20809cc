// No label is cut short or overlaps another, in any shape of window or size of text, and fingers find all large enough.
#include "helpers/interface/layout.hpp"

#include <ranges>

#include "classroom/class_folder.hpp"
#include "gui/widgets/buttons.hpp"
#include "helpers/coached.hpp"
#include "helpers/interface/fake_browser.hpp"
#include "helpers/pupils.hpp"
#include "helpers/speaking.hpp"
#include "helpers/table_host.hpp"
#include "path/placing.hpp"

namespace millwright::testing {
namespace {

class Tour {
public:
    explicit Tour(const Path& home, gui::Browser* browser = nullptr)
        : app({.data_folder = home,
               .content_folder = source_folder,
               .table_host = browser ? std::make_shared<FolderHost>(small_tables()) : nullptr,
               .surveys = true,
               .language = spoken_language()->code},
              {1280, 800}, browser) {}
    Tour(const Tour&) = delete;
    Tour& operator=(const Tour&) = delete;
    ~Tour() { CHECK(inspector.report() == ""); }

    // Looks after each click.
    void through(std::initializer_list<const char*> targets) {
        for (const char* target : targets) {
            app.offers(target) ? app.click(target) : app.reach(target);
            inspector.look(target);
        }
    }

    void every_page() {
        for (const gui::PageInfo& page : gui::all_pages) {
            app.navigator().open(page.page);
            inspector.look(std::string(page.name));
        }
    }

    Headless app;
    LayoutInspector inspector{app};
};

// Draws the item alone, and returns what the check makes of it.
std::string faults_of(const gui::Item& item, gui::Rect rect, bool is_for_fingers) {
    gui::Ui ui;
    gui::Description description{.is_for_fingers = is_for_fingers};
    ui.description = &description;
    ImGui::NewFrame();
    ImGui::SetNextWindowPos({});
    ImGui::SetNextWindowSize({400, 400});
    ImGui::Begin("alone", nullptr, ImGuiWindowFlags_NoDecoration);
    item.draw(ui, rect);
    ImGui::End();
    ImGui::Render();
    return joined(description.layout_faults());
}

TEST_CASE("the layout check sees a cut label, a hidden one, an overlap, and what is too small for fingers") {
    using namespace gui;
    const TemporaryFolder home;
    const Headless app(home.path());
    const Item fine = label("A label"), press = button(Button{"press", "Press"}, [] {});
    CHECK(faults_of(fine, {20, 20, 200, 30}, true) == "");
    CHECK(faults_of(press, {20, 20, 200, 44}, true) == "");
    CHECK(mentions(faults_of(label(std::string(60, 'W')), {20, 20, 200, 30}, false), "cut: WWW"));
    CHECK(faults_of(fine, {380, 20, 200, 30}, false) == "cut: A label");
    CHECK(mentions(
        faults_of(padded(fine, {}, [&](Ui& ui, Rect rect) { press.draw(ui, rect); }), {20, 20, 200, 30}, false),
        "overlap: "));
    CHECK(faults_of(press, {20, 20, 200, 43}, true) == "small target: press");
    CHECK(faults_of(label("A caption", style::caption), {20, 20, 200, 30}, true) == "small text");
}

// Each returns the screens that it saw.
std::set<std::string> tour_as_a_newcomer() {
    const TemporaryFolder home;
    Tour tour(home.path());
    Headless& app = tour.app;
    tour.every_page();
    tour.through(
        {"page.home", "home.place", "action.give-up", "page.home", "ready.what", "today.start", "action.hint"});
    app.finish_lesson(shipped_content().lessons.front());
    tour.inspector.look("a lesson's end");
    gui::open_lesson(app.navigator(), *app.session().content().chapters().front().lessons.back());
    app.settle();
    for (int step = 0; step < 5; ++step) tour.through({"action.give-up", "action.next"});
    tour.through({"action.give-up", "action.next", "action.go-over", "action.show"});
    tour.through({"page.home", "page.play", "new-game.more", "new-game.levels", "new-game.partners", "level.squirrel",
                  "clock.4", "clock.2", "new-game.start", "d6", "action.hint", "action.hint", "action.resign",
                  "action.cancel"});
    app.play_game_to_its_end();
    tour.inspector.look("a first win");
    for (tour.through({"play.review"}); !app.offers("scenes.all");) tour.through({"action.next"});
    tour.through({"page.review", "page.puzzles", "page.puzzles", "mode.rated", "action.hint"});
    for (int i = 0; i < 5; ++i, app.click("action.next")) app.solve_puzzle();
    tour.inspector.look("five puzzles");
    tour.through({"page.play", "page.play", "kind.1", "new-game.start", "d6", "action.resign", "action.confirm"});
    app.session().tell(say("window.no-sound"));
    app.session().profile().settings.change([](Settings& settings) { settings.rules = all_rules.back(); });
    tour.every_page();
    return tour.inspector.screens();
}

void prepare_openings(Tour& tour) {
    Profile& profile = tour.app.session().profile();
    std::vector<SavedGame> games;
    for (const char* moves : {"d2 d6 f4 b4 f6 f2", "d2 d6 f4 b4 f6 b6", "d2 d6 f4 b4 f2 f6 b2xf6 f6"})
        games.push_back(SavedGame::from(
            {{{{"White", "Alexandra"}, {"Black", "Bartholomew Featherstonehaugh"}}}, "0-1", GameTree(game(moves))}, 0,
            {{"Alexandra"}}));
    games.push_back(SavedGame::from({{{{"Black", "Bruno"}}}, "1-0", GameTree(game("d2 d6"))}, 0));
    REQUIRE(profile.games.take_in(games));
    gui::open_book(tour.app.navigator(), Side::white, game("f4 b4 d2 d6 f2"));
    tour.inspector.look("a transposition");
    tour.through({"openings-tab.1", "repertoire.build", "repertoire.mend", "repertoire.show", "repertoire.accept",
                  "repertoire.paste", "openings-tab.2"});
    gui::prepare_for(tour.app.navigator(), "Bartholomew Featherstonehaugh");
    tour.inspector.look("an opponent");
    tour.through({"theirs.0"});
    gui::prepare_for(tour.app.navigator(), "Bruno");  // a player's card cuts a long name short on purpose
    tour.inspector.look("another opponent");
    tour.through({"rival.spar", "page.explore", "page.progress", "tab.insights"});
    gui::open_explorer(tour.app.navigator(), Cursor(game("d2 d6 f4 b4"), 4));
    tour.through({"tab.0", "candidate.f6", "repertoire.add"});
}

std::set<std::string> tour_as_a_club_player() {
    const TemporaryFolder home;
    std::filesystem::copy(small_tables().folder, home.path() / "tables");
    for (const char* name : {"Alexandra", "Maximilian"}) REQUIRE(add_learner(home.path(), name));
    Tour tour(home.path());
    Headless& app = tour.app;
    tour.inspector.look("who is learning");
    app.click("learner.Alexandra");
    Profile& profile = app.session().profile();
    Random random(1);
    work_out(profile, {Mode::placement}, 99, solver_of_strength(1700), 1'799'000'000, random);
    place_by_test(profile, shipped_content());
    work_out(profile, {}, 60, solver_of_strength(1700), 1'799'500'000, random);
    for (int i = 0; i < 12; ++i) {
        SavedGame lost = lost_game();
        lost.against = all_levels[i % all_levels.size()];
        lost.seat = Seat::white;
        profile.games.save(lost);
        profile.diary.note_practice(1'800'000'000 - Timestamp{86'400} * i);
    }
    app.settle();
    while ((app.session().surveyor().busy() || app.session().surveyor().is_out_of_date()) && app.executor().step())
        app.settle();
    tour.every_page();
    tour.through({"page.puzzles", "mode.rush", "page.puzzles", "theme.threats", "page.puzzles", "theme.converting",
                  "page.puzzles", "tab.openings", "branch.0", "book.learn", "page.puzzles", "tab.endings",
                  "endings.own", "station.2", "ending.3v3.win", "action.hint"});
    tour.through({"page.play", "play.help", "new-game.more", "clock.3", "d6", "action.hint", "action.hint",
                  "action.hint", "line.show", "page.play", "action.resign", "action.offer-draw", "action.resign",
                  "action.confirm", "play.review", "guess.title", "action.show"});
    tour.through({"page.review", "page.review", "library.filter", "library.filter", "library.enter", "d6"});
    gui::paste(app.navigator(), "Dear Ben,\n1. d6 {[%clk 0:04:55]} d2 {[%clk 1:14:50]} 1-0\n1. b4 b4\n\nYours, Ada");
    tour.inspector.look("an import that asks");
    tour.through({"import.accept"});
    gui::open_review(app.navigator(), profile.games.find(1).value());
    tour.inspector.look("a proven review");
    tour.through({"action.next-error", "action.practise", "action.cancel", "action.draw", "action.cancel", "a7", "g1",
                  "action.to-game"});
    const Game slow_loss = game("b2-a7", position(".../.../BWB/....../.../WWB/... w 0 0"));
    gui::open_review(app.navigator(), SavedGame::from({.tree = GameTree(slow_loss)}, 0));
    tour.through({"review.exports", "action.next-error", "line.why", "question.man", "question.threat", "action.last",
                  "action.practise"});
    gui::paste(app.navigator(), must_block);
    tour.inspector.look("a won position");
    tour.through({"candidate.a7-f2", "tab.1", "term.men", "tab.2", "page.explore", "explore.set-up"});
    tour.through({"page.settings", "keeper.delete", "page.review", "page.review", "me.title", "explore.done",
                  "library.export", "files.cancel"});
    gui::paste(app.navigator(), "1. d6 d2 2. f4 f4 3. b4 c3");
    app.settle();
    if (app.offers("import.accept")) app.click("import.accept");
    tour.inspector.look("a slip");
    tour.through({"tab.1"});
    prepare_openings(tour);
    return tour.inspector.screens();
}

std::set<std::string> tour_as_a_teacher() {
    const TemporaryFolder home;
    std::filesystem::copy(small_tables().folder, home.path() / "tables");
    Tour tour(home.path());
    Headless& app = tour.app;
    app.open(gui::Page::learners);
    app.click("learners.add");
    app.type("Alexandra, Maximilian");
    tour.inspector.look("names");
    tour.through({"learners.add-these", "worksheet.open", "source.1", "source.2", "back", "set-homework.title",
                  "source.1", "source.0", "subject.mills", "set-homework.set", "class.withdraw", "files.cancel",
                  "class.save"});
    app.save_in(home.path());
    tour.through({"page.play", "mode.2", "seat.black", "player.Alexandra"});

    gui::paste(app.navigator(), must_block);
    app.settle();
    tour.through({"tab.2", "explore.exercise", "goal.threat", "exercise.save", "exercise.lesson"});
    app.type("Club night");
    tour.through({"exercise.save"});
    wait_until([&] {
        app.executor().step();
        app.settle();
        return app.offers("exercise.try");
    });
    tour.through({"own.title", "exercise.delete.own-001.0", "files.cancel", "own.edit.own-001.0", "exercise.position"});

    const Assignment work = ClassFolder(home.path()).news("").set.at(0);
    AssignmentStore& store = app.session().profile().assignments;
    REQUIRE(store.take(work, shipped_content(), true));
    for (const Puzzle& puzzle : std::span(work.puzzles).first(4)) store.record(puzzle.id, Success::failed, {});
    tour.through({"page.home", ("homework.hand-in." + work.heading.id).c_str()});
    app.type("Ada");
    tour.through({"homework.signed"});
    const TemporaryFolder box;
    app.save_in(box.path());
    app.navigator().request([](gui::Pages& pages) { pages.show_front(gui::Page::learners); });
    app.settle();
    app.click("class.collect");
    app.pick_file(box.path());
    tour.through({"missed.0", "action.show", "action.draw", "projector.close", "learner.Ada", "learners.rename",
                  "files.cancel", "learners.remove", "back", "pin.title"});
    return tour.inspector.screens();
}

std::set<std::string> tour_in_a_browser() {
    const TemporaryFolder home;
    FakeBrowser browser(home.path());
    Tour tour(home.path(), &browser);
    tour.through({"homework.open", "files.cancel", "home.start"});
    tour.app.finish_lesson(shipped_content().lessons.front());
    tour.through({"page.home", "ready.what", "notice.dismiss", "page.settings"});
    return tour.inspector.screens();
}

TEST_CASE("the layout holds on every screen") {
    const Speaking speaking{thinning > 1 ? "en" : each_language()};
    std::set<std::string> seen = tour_as_a_newcomer();
    seen.merge(tour_as_a_club_player());
    seen.merge(tour_as_a_teacher());
    seen.merge(tour_in_a_browser());
    int screens = 0;
    for (const auto& file : std::filesystem::recursive_directory_iterator(source_folder / "app/gui/screens")) {
        const std::string source = file.is_regular_file() ? bytes_of(file.path()) : "";
        const std::size_t end = source.find(" final : public Screen");
        if (end == std::string::npos) continue;
        const std::size_t start = source.rfind(' ', end - 1) + 1;
        const std::string name = source.substr(start, end - start);
        CHECK_MESSAGE(std::ranges::any_of(seen, [&](const std::string& type) { return type.contains(name); }), name,
                      " has no stop on the tour");
        ++screens;
    }
    CHECK(screens == std::ssize(seen));
}

TEST_CASE("the layout holds for each lesson") {
    const Speaking speaking{each_language()};
    const TemporaryFolder home;
    Tour tour(home.path());
    for (const Lesson& lesson : tour.app.session().content().lessons | std::views::stride(thinning * thinning)) {
        gui::open_lesson(tour.app.navigator(), lesson);
        tour.inspector.look(lesson.id);
    }
}

}  // namespace
}  // namespace millwright::testing
