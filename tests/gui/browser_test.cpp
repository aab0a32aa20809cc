// What the interface does differently in a browser. web/tests drives the real one.
#include "classroom/setting.hpp"
#include "gui/navigation/trail.hpp"
#include "helpers/coached.hpp"
#include "helpers/interface/fake_browser.hpp"
#include "helpers/interface/headless.hpp"

namespace millwright::testing {
namespace {

struct InABrowser {
    TemporaryFolder home, downloads;
    FakeBrowser browser{downloads.path()};
    Headless app{{.data_folder = home.path(), .content_folder = source_folder}, {390, 844}, &browser};

    void follow(std::string_view kind, const std::string& text) {
        gui::open_link(app.navigator(), kind, text);
        app.settle();
    }
    std::string shown() { return joined(app.screen().texts, "|"); }
};

TEST_CASE_FIXTURE(InABrowser, "a link opens a position, a game, a puzzle or homework") {
    app.use_the_full_view();
    const std::string ending = to_text(drawn_mistake().position, true);
    follow("position", ending);
    CHECK(app.screen().page == "explore");
    CHECK(app.screen().position == ending);

    follow("game", "d6 d2 f4 b4");
    CHECK(app.session().profile().games.count({}) == 1);
    app.reach("review.exports");
    app.reach("web.copy-link");
    CHECK(browser.link.first == gui::LinkKind::game);
    CHECK(mentions(browser.link.second, "f4 b4"));

    const Puzzle& puzzle = shipped_content().puzzles[100];
    follow("puzzle", puzzle.id);
    CHECK(app.screen().position == to_text(puzzle.position, true));

    follow("assignment",
           make_assignment({.title = "For Monday", .topic = Skill::forks, .count = 2}, shipped_content(), home.path())
               .value()
               .document);
    CHECK(app.screen().page == "home");
    CHECK(mentions(shown(), "For Monday"));
    CHECK(app.session().notices().empty());
}

TEST_CASE_FIXTURE(InABrowser, "a bad link gets a message that names the cause, and changes nothing") {
    for (const auto& [kind, text, cause] :
         std::vector<std::array<std::string, 3>>{{"position", "WWW", "cannot be opened"},
                                                 {"puzzle", "none", "no such puzzle"},
                                                 {"assignment", "{", "cannot be opened"},
                                                 {"assignment", "", "cut short"},
                                                 {"lesson", "x", "holds nothing"}}) {
        follow(kind, text);
        CHECK(mentions(shown(), cause));
        CHECK(app.screen().page == "home");
        app.click("notice.dismiss");
    }
}

TEST_CASE_FIXTURE(InABrowser, "Back leads the way that the learner came, without its loops") {
    gui::Trail trail;
    const auto go = [&](const char* target) {
        app.click(target);
        trail.follow(app.navigator().pages());
    };
    const auto back = [&] {
        trail.go_back(app.navigator());
        app.settle();
        trail.follow(app.navigator().pages());
        return app.screen().page;
    };
    for (const char* target : {"page.play", "page.learn", "page.play", "page.more", "more.settings"}) go(target);
    CHECK(trail.steps() == 3);
    CHECK(back() == "more");
    CHECK(back() == "play");
    CHECK(back() == "home");
    go("homework.open");
    CHECK(browser.dialogs == 1);
    CHECK(back() == "home");
    CHECK_FALSE(app.navigator().pages().has_overlay());
    CHECK(trail.steps() == 0);
}

TEST_CASE_FIXTURE(InABrowser,
                  "that the browser may clear its storage is said once there is something to lose, with a copy") {
    CHECK_FALSE(app.offers("web.export"));
    app.click("home.start");
    app.finish_lesson(shipped_content().lessons.front());
    CHECK_FALSE(app.offers("web.export"));
    app.click("page.home");
    CHECK(mentions(shown(), "may clear it"));
    app.click("web.export");
    auto copy = Profile::temporary_copy(downloads.path() / (app.session().learner() + ".millwright"));
    REQUIRE(copy);
    CHECK(copy->diary.days().size() == 1);
    app.click("notice.dismiss");
    CHECK_FALSE(app.offers("web.export"));
}

TEST_CASE_FIXTURE(InABrowser, "the mirror has what is scrolled out of view, and a press in it is a press") {
    const auto find = [&](std::string_view name) {
        const auto all = app.mirrored();
        const auto found = std::ranges::find(all, name, &gui::Element::name);
        REQUIRE(found != all.end());
        return *found;
    };
    app.click("home.start");
    app.mirrored({{gui::Deed::Kind::press, find("d6").id}});
    app.settle();
    CHECK(find("d6").label.starts_with("d6, White"));
    CHECK(find("board").label.starts_with("White on d6. Black on "));

    app.click("page.more");
    app.click("more.settings");
    const gui::Element last = find("web.export");
    CHECK(last.place.h <= 0);
    CHECK(last.label == "Save a copy");
    CHECK(find("settings.sound").is_on);
    app.mirrored({{gui::Deed::Kind::press, find("settings.sound").id}});
    CHECK_FALSE(find("settings.sound").is_on);
}

}  // namespace
}  // namespace millwright::testing
