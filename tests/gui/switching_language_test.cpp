#include "helpers/interface/headless.hpp"
#include "helpers/speaking.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("the window follows the system's language until a learner chooses one, which needs no restart") {
    const Speaking afterwards("en");
    const TemporaryFolder home;
    const SessionOptions austrian{
        .data_folder = home.path(), .content_folder = source_folder, .system_language = "de_AT"};
    {
        Headless app(austrian);
        CHECK(app.shows("Lernen"));
        for (const char* target : {"page.play", "d6", "page.explore", "b2", "page.settings"}) app.click(target);
        app.click("settings.language.1");
        CHECK(app.shows("Text size"));
        app.click("page.learn");
        CHECK(app.shows(shipped_content().lessons.front().title));
        CHECK(app.session().content().puzzles.size() == shipped_content().puzzles.size());
        app.click("page.play");
        CHECK(app.board().men(Side::white) == points("d6"));
        app.click("page.explore");
        CHECK(app.board() == game("b2").position());
    }
    SessionOptions told = austrian;
    SUBCASE("the choice is the learner's own") {
        Headless app(told);
        CHECK(app.shows("Learn"));
        app.session().choose_learner("Jörg");
        app.settle();
        app.click("page.learn");
        CHECK_FALSE(app.shows(shipped_content().lessons.front().title));
        CHECK(app.shows("Du bist hier"));
    }
    SUBCASE("--language goes before it, and is not saved") {
        told.language = "de";
        Headless app(told);
        CHECK(app.shows("Lernen"));
        CHECK(app.session().profile().settings.get().language == "en");
    }
}

}  // namespace
}  // namespace millwright::testing
