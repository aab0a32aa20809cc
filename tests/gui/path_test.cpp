// An adult who knows the rules, and the learners of one computer, through the interface.
#include <set>

#include "helpers/coached.hpp"
#include "helpers/interface/headless.hpp"
#include "path/today.hpp"

namespace millwright::testing {
namespace {

const int the_day = day_of(1'800'000'000);  // as the headless interface has it

TEST_CASE("who knows the rules is placed, and one button leads through the whole session") {
    const TemporaryFolder home;
    Headless app(home.path());
    app.click("home.place");
    for (int asked = 0; !app.offers("today.see"); ++asked) {
        REQUIRE(asked < PlacementTest::puzzles);
        if (asked % 2 == 1 && asked > 1) {
            app.click("action.give-up");
            continue;
        }
        app.solve_puzzle();
        app.click("action.next");
    }
    app.click("today.see");
    CHECK_FALSE(app.offers("home.place"));
    app.click("today.start");
    const DiaryStore& diary = app.session().profile().diary;
    std::set<PlanItem::Kind> kinds;
    while (const PlanItem* next = diary.next_item(the_day)) {
        const PlanItem item = *next;
        kinds.insert(item.kind());
        if (item.kind() == PlanItem::Kind::lesson) {
            app.finish_lesson(*lesson_of(item, shipped_content()));
        } else if (item.kind() == PlanItem::Kind::opening) {
            const OpeningLine& line =
                *shipped_content().book.find(std::get<subject::Opening>(item.subject).lines.front());
            for (int round = 0; round < 2; ++round) {
                for (int ply = index(line.side); ply < line.game.plies(); ply += 2)
                    app.play(move_of(line.game, ply, app.board()));
                if (round == 0) app.click("action.next");
            }
        } else if (item.kind() == PlanItem::Kind::game) {
            for (const char* target : {"d6", "action.resign", "action.confirm", "page.home"}) app.click(target);
            break;
        } else {
            for (int i = 0; i < item.amount; ++i, app.click("action.next")) app.solve_puzzle();
            CHECK(app.offers("tried.0"));
        }
        app.click("onward");
    }
    CHECK(kinds.size() == 4);
    CHECK(app.shows("All done for today!"));
}

TEST_CASE("a hint scrolls nothing of the evaluation's heading away") {
    const TemporaryFolder home;
    Headless app(home.path(), {900, 600});
    app.session().profile().settings.save({.text_percent = 150, .view = View::full});
    for (const char* target : {"page.play", "d6", "action.hint", "action.hint", "action.hint"}) app.click(target);
    CHECK(app.shows("Estimated, counted in men"));
    CHECK(app.shows("Hint: "));
}

TEST_CASE("a teacher adds, renames, removes and restores learners, and exports their progress") {
    const TemporaryFolder home;
    {
        Headless app(home.path(), {900, 600});
        CHECK_FALSE(app.shows("Who is learning?"));
        app.click("page.play");
        app.click("d6");
        app.open(gui::Page::learners);
        app.click("learners.add");
        app.type("Zoë");
        for (const char* target : {"learners.add-these", "learner.default", "learners.rename"}) app.click(target);
        app.type("Ada");
        app.press(ImGuiKey_Enter);
        CHECK(app.session().learner() == "Ada");
        for (const char* target : {"learner.Ada", "learners.remove", "learners.remove-now"}) app.click(target);
        CHECK(app.session().learner() == "Zoë");
        CHECK(app.shows("Zoë is learning now"));
        app.open(gui::Page::learners);
        app.click("restore.Ada");
        app.click("roster.export");
        app.save_in(home.path());
        CHECK(mentions(bytes_of(home.path() / ("learners-" + date_text(1'800'000'000, "%Y-%m-%d") + ".csv")),
                       "\"Ada\",0,0,,1,2027-01-1"));
    }
    Headless app(home.path());
    CHECK(app.shows("Who is learning?"));
    CHECK_FALSE(app.offers("page.puzzles"));
    app.click("learner.Ada");
    app.click("home.resume");
    CHECK(app.board().men(Side::white) == points("d6"));
}

TEST_CASE("the window makes no learner of a mistyped name until they save something") {
    const TemporaryFolder home;
    Headless app({.data_folder = home.path(), .content_folder = source_folder, .learner = "Tpyo", .surveys = true});
    CHECK(app.shows("no learner called Tpyo"));
    for (const gui::PageInfo& page : gui::all_pages) {
        app.navigator().open(page.page);
        app.settle();
    }
    CHECK(learners_in(home.path()).empty());
    app.click("page.play");
    app.click("d6");
    CHECK(current_learner(home.path()) == "Tpyo");
}

TEST_CASE("a position from Explore becomes a picture, an exercise and a worksheet") {
    const TemporaryFolder home;
    std::filesystem::copy(small_tables().folder, home.path() / "tables");
    Headless app(home.path());
    gui::paste(app.navigator(), must_block);
    app.settle();
    app.click("tab.2");
    app.click("explore.picture");
    app.save_in(home.path());
    CHECK(mentions(bytes_of(home.path() / "position.svg"), must_block));

    for (const char* target : {"explore.exercise", "goal.2", "exercise.lesson"}) app.click(target);
    app.type("Club night");
    app.play(move("a7-a1"));
    CHECK(app.shows("a7-a1 loses against best play"));
    for (const char* text : {"a7-a1", "a7-f2"}) app.play(move(text));
    CHECK_FALSE(app.shows("against best play"));
    app.click("exercise.save");
    wait_until([&] {
        app.executor().step();
        app.settle();
        return app.offers("exercise.try");
    });
    app.click("exercise.try");
    app.finish_lesson(app.session().content().lessons.back());

    app.open(gui::Page::learners);
    for (const char* target : {"worksheet.open", "source.1"}) app.click(target);
    app.reach("subject.own-001");
    app.click("worksheet.save");
    app.save_in(home.path());
    CHECK(mentions(bytes_of(home.path() / "worksheet-Club-night.html"), ">a7-f2<"));
}

}  // namespace
}  // namespace millwright::testing
