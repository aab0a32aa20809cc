// Review, Explore and the library, through the interface.
#include "helpers/interface/headless.hpp"
#include "helpers/reference.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("in Explore another move or another position erases nothing, in the smallest window too") {
    const TemporaryFolder home;
    Headless app(home.path(), {900, 600});
    app.click("page.explore");
    for (const char* target : {"d6", "f4", "d2", "action.previous", "action.previous", "a1", "branch.1", "action.last"})
        app.click(target);
    CHECK(app.board() == game("d6 f4 d2").position());
    ImGui::SetClipboardText(must_block.c_str());
    app.press(ImGuiKey_V, ImGuiMod_Ctrl);
    CHECK(app.board() == position(must_block));
    app.click("action.undo");
    CHECK(app.board() == game("d6 f4 d2").position());
}

TEST_CASE("two boards stand side by side, and upright one flips between them") {
    for (const ImVec2 size : {ImVec2(1280, 800), ImVec2(390, 800)}) {
        const TemporaryFolder home;
        Headless app(home.path(), size);
        gui::paste(app.navigator(), "1. a7 b6 2. g1 f6 3. c3 d6xc3");
        app.settle();
        app.click("action.next-error");
        app.reach("line.why");
        const bool is_upright = size.x < size.y;
        CHECK(app.shows("Black has closed the mill b6-d6-f6."));
        CHECK(app.offers("other-board") != is_upright);
        CHECK(app.shows("White has 9 men left, and Black 9.") != is_upright);
        if (is_upright) app.click("board.1");
        CHECK(app.shows("White has 9 men left, and Black 9."));
        app.reach("question.threat");
        CHECK(app.board() == game("a7 b6 g1 f6").position());
        CHECK(app.shows("Black threatens to close a mill at d6."));
    }
}

TEST_CASE("the library shows the record's date, and its review opens finished after a restart") {
    const TemporaryFolder home;
    {
        Headless app(home.path());
        ImGui::SetClipboardText("[Date \"2019.05.04\"]\n1. d6 b2 (1... b4 {safer}) 2. f6 a7 3. g1 d7 4. c3 g7xc3");
        app.press(ImGuiKey_V, ImGuiMod_Ctrl);
        for (const char* target : {"action.next", "action.next"}) app.click(target);
        app.press(ImGuiKey_V);
        CHECK(app.shows("safer"));
    }
    Headless app(home.path());
    app.click("page.review");
    CHECK(app.shows("2019-05-04"));
    gui::open_review(app.navigator(), app.session().profile().games.find(1).value());
    app.frame();  // and no background work
    CHECK(app.shows("The search saw no decisive error"));
}

TEST_CASE("New Game keeps the choice of Perfect while the tables are verified, or gone") {
    const TemporaryFolder home;
    std::filesystem::copy(small_tables().folder, home.path() / "tables");
    Headless app(home.path());
    app.use_the_full_view();
    for (const char* target :
         {"page.play", "new-game.levels", "level.perfect", "page.settings", "keeper.verify", "page.play"})
        app.click(target);
    REQUIRE(app.session().table_keeper().state() == TableKeeper::State::verifying);
    CHECK(app.shows("Level 10 · Perfect"));

    app.session().table_keeper().remove();
    CHECK(app.session().table_keeper().state() == TableKeeper::State::removing);
    while (app.executor().run_one()) app.app().update();
    app.click("new-game.start");
    CHECK(app.shows("Level 9 · Champion"));
    CHECK(app.session().profile().settings.get().against == Level::perfect);
}

}  // namespace
}  // namespace millwright::testing
