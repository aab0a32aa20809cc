// No label is cut short or overlaps another, in any size of window or text.
#include "helpers/layout.hpp"

#include <ranges>

#include "helpers/coached.hpp"
#include "helpers/pupils.hpp"
#include "helpers/speaking.hpp"
#include "path/placing.hpp"

namespace millwright::testing {
namespace {

class Tour {
public:
    // The rest of the test runs once in each language.
    explicit Tour(const Path& home)
        : app({.data_folder = home,
               .content_folder = source_folder,
               .surveys = true,
               .language = spoken_language()->code}) {}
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

    Speaking speaking{each_language()};
    Headless app;
    LayoutInspector inspector{app};
};

TEST_CASE("the layout check sees a cut label, a hidden one and an overlap") {
    const TemporaryFolder home;
    REQUIRE(add_learner(home.path(), std::string(60, 'W')));
    Headless app(home.path());
    app.open(gui::Page::learners);
    CHECK(mentions(joined(app.screen().layout_faults()), "cut: WWW"));
    ImGui::GetIO().DisplaySize = {500, 260};
    app.frame();
    CHECK(mentions(joined(app.screen().layout_faults()), "overlap: "));
}

TEST_CASE("the layout holds for a newcomer") {
    if (thinning > 1) return;
    const TemporaryFolder home;
    Tour tour(home.path());
    Headless& app = tour.app;
    tour.every_page();
    tour.through({"page.home", "ready.what", "home.place", "action.skip", "page.home", "today.start"});
    app.finish_lesson(shipped_content().lessons.front());
    tour.inspector.look("a lesson's end");
    gui::open_lesson(app.navigator(), *app.session().content().chapters().front().lessons.back());
    app.settle();
    for (int step = 0; step < 5; ++step) tour.through({"action.skip", "action.next"});
    tour.through({"action.skip", "action.next", "action.practise", "action.show"});
    tour.through({"page.home", "page.play", "clock.2", "new-game.start", "d6", "action.hint", "action.hint",
                  "action.hint", "simple.more", "action.resign", "action.offer-draw"});
    app.play_game_to_its_end();
    tour.inspector.look("a first win");
    tour.through({"play.review", "action.next-error", "action.last", "page.puzzles", "page.puzzles", "trainer.daily",
                  "action.hint"});
    for (int i = 0; i < daily_puzzles; ++i, app.click("action.next")) app.solve_puzzle();
    tour.inspector.look("the day's puzzles");
    tour.through({"page.play", "page.play", "kind.1", "new-game.start", "d6", "action.resign", "action.confirm"});
}

TEST_CASE("the layout holds for a club player and a teacher") {
    if (thinning > 1) return;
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
        lost.level = all_levels[i % all_levels.size()];
        lost.seat = Seat::white;
        profile.games.save(lost);
        profile.diary.note_practice(1'800'000'000 - Timestamp{86'400} * i);
    }
    app.settle();
    while ((app.session().surveyor().busy() || app.session().surveyor().is_out_of_date()) && app.executor().step())
        app.settle();
    tour.every_page();
    tour.through({"page.puzzles",      "worksheet.open",  "source.1",        "source.2",      "page.puzzles",
                  "mode.rush",         "page.puzzles",    "theme.two-moves", "page.puzzles",  "theme.trap",
                  "page.puzzles",      "tab.openings",    "branch.0",        "book.learn",    "page.puzzles",
                  "tab.endings",       "ending.3v3.win",  "action.hint",     "page.progress", "tab.learners",
                  "remove.Maximilian", "learners.remove", "rename.Alexandra"});
    tour.through({"page.play", "play.tutor", "play.alerts", "clock.3", "d6", "action.hint", "action.hint",
                  "action.hint", "line.show", "page.play", "action.resign", "action.confirm", "play.review",
                  "guess.title", "action.show"});
    tour.through({"page.review", "page.review", "library.filter", "library.filter", "library.enter", "d6"});
    gui::paste(app.navigator(), "Dear Ben,\n1. d6 {[%clk 0:04:55]} d2 {[%clk 1:14:50]} 1-0\n1. b4 b4\n\nYours, Ada");
    tour.inspector.look("an import that asks");
    tour.through({"import.accept"});
    gui::open_review(app.navigator(), profile.games.find(1).value());
    tour.inspector.look("a proven review");
    tour.through({"action.next-error", "action.practise"});
    gui::paste(app.navigator(), must_block);
    tour.inspector.look("a won position");
    tour.through({"candidate.a7-f2", "tab.1", "tab.2", "explore.exercise", "goal.2", "exercise.save", "page.explore",
                  "explore.set-up"});
}

TEST_CASE("the layout holds for each lesson") {
    const TemporaryFolder home;
    Tour tour(home.path());
    for (const Lesson& lesson : tour.app.session().content().lessons | std::views::stride(thinning * thinning)) {
        gui::open_lesson(tour.app.navigator(), lesson);
        tour.inspector.look(lesson.id);
    }
}

}  // namespace
}  // namespace millwright::testing
