// A phone has no wheel, no hover and no second button.
#include "helpers/interface/headless.hpp"

namespace millwright::testing {
namespace {

constexpr ImVec2 phone{360, 640};

// Drags upwards, from the middle of the panel, until the target is in view.
void drag_to(Headless& app, const std::string& target) {
    for (int drags = 0; !app.offers(target); ++drags) {
        REQUIRE_MESSAGE(drags < 60, "dragging never reaches ", target);
        app.stroke({180, 510}, {180, 450});
    }
}

TEST_CASE("a list scrolls by dragging, and the row that was dragged is not pressed") {
    const TemporaryFolder home;
    Headless app(home.path(), phone);
    app.click("page.learn");
    const std::string first = "lesson." + shipped_content().lessons[1].id,
                      later = "chapter." + shipped_content().chapters().back().lessons.front()->id;
    const gui::Vec start = app.screen().targets.at(first);
    REQUIRE_FALSE(app.offers(later));
    app.stroke(start, start - gui::Vec{0, 14});
    CHECK(app.screen().targets.at(first).y == doctest::Approx(start.y - 14));
    drag_to(app, later);
    app.stroke({180, 510}, {180, 450});
    app.click(later);
    const Lesson& last = *shipped_content().chapters().back().lessons.front();
    app.click("lesson." + last.id);
    CHECK(app.board() == last.steps.front().position());
}

TEST_CASE("upright, the board is above the panel, and five places below lead to every page") {
    const TemporaryFolder home;
    Headless app(home.path(), phone);
    app.use_the_full_view();
    app.click("page.play");
    const auto& targets = app.screen().targets;
    CHECK(targets.at("d1").y < targets.at("new-game.start").y);
    CHECK(targets.at("new-game.start").y < targets.at("page.home").y);
    CHECK(std::ranges::count_if(targets, [](const auto& target) { return target.first.starts_with("page."); }) == 5);
    for (const gui::PageInfo& page : gui::all_pages) {
        const std::string name(page.name);
        if (page.page == gui::Page::keys || page.page == gui::Page::house_rules) continue;  // from Settings
        app.click(page.bar == gui::Bar::place  ? "page." + name
                  : page.bar == gui::Bar::more ? "page.more"
                                               : "page.puzzles");
        if (page.bar != gui::Bar::place) app.click((page.bar == gui::Bar::more ? "more." : "tab.") + name);
        CHECK(app.screen().page == name);
    }
}

TEST_CASE("a row of the breakdown is explained by a press") {
    const TemporaryFolder home;
    Headless app(home.path(), phone);
    app.click("page.more");
    app.click("more.explore");
    drag_to(app, "tab.1");
    app.click("tab.1");
    drag_to(app, "term.forks");
    app.click("term.forks");
    CHECK(app.shows(say("term-note.forks")));
    app.click("evaluation.look-up");
    CHECK(app.screen().page == "glossary");
    CHECK(app.shows("Fork"));
}

}  // namespace
}  // namespace millwright::testing
