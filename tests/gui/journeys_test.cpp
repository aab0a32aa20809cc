#include "helpers/headless.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("a newcomer's first click is a move in the first lesson") {
    const TemporaryFolder home;
    Headless app(home.path());
    app.click("d6");
    CHECK(app.screen().page == "learn");
    CHECK(app.board() == game("d6").position());
    CHECK(app.shows("Right"));
}

TEST_CASE("every lesson can be finished by clicking") {
    const TemporaryFolder home;
    Headless app(home.path());
    app.click("home.start");
    for (const Lesson& lesson : shipped_content().lessons) {
        app.finish_lesson(lesson);
        CHECK(app.app().desk().profile.lesson(lesson.id).stars == 3);
        app.click(app.offers("lesson.next") ? "lesson.next" : "page.home");
    }
    CHECK(app.shows("Every lesson finished"));
}

TEST_CASE("a puzzle, a game and its review, at three sizes") {
    for (const ImVec2 size : {ImVec2(900, 600), ImVec2(1280, 800), ImVec2(3840, 2160)}) {
        const TemporaryFolder home;
        Headless app(home.path(), size);
        app.click("page.puzzles");
        app.solve_puzzle();
        app.click("page.play");
        app.click("mode.1");
        app.click("level.easy");
        app.click("new-game.start");
        app.play_game_to_its_end();
        CHECK(app.shows("You won"));
        const Position end = app.board();
        app.click("play.review");
        CHECK(app.shows("Accuracy"));
        app.press(ImGuiKey_End);
        CHECK(app.board() == end);
        app.click("page.play");
        CHECK(app.shows("1 · 0 · 0"));
    }
}

TEST_CASE("a pasted game is reviewed, explored, played on from, and exported") {
    const TemporaryFolder home;
    Headless app(home.path());
    ImGui::SetClipboardText("[White \"Ada\"]\n1. d6 b2 2. f6 a7 3. g1 d7 4. c3 g7xc3");
    app.click("page.review");
    app.click("library.paste");
    CHECK(app.shows("Ada"));
    app.click("review.export");
    app.click("files.name");
    app.press(ImGuiKey_Home);
    app.type(home.path().string() + "/");
    app.click("files.save");
    const Path saved = home.path() / ("game-" + date_text(1'800'000'000, "%Y-%m-%d") + ".pgn");
    CHECK(mentions(read_text_file(saved).value(), "[White \"Ada\"]"));

    app.click("action.next-error");
    const Position before = app.board();
    app.click("line.show");
    app.click("action.next");
    CHECK(app.board() != before);
    app.press(ImGuiKey_Escape);
    app.click("review.explore");
    CHECK(app.shows("estimated"));
    app.click("explore.play");
    app.click("new-game.start");
    CHECK(app.board().key() == before.key());
}

TEST_CASE("a game in progress and the settings survive a restart") {
    const TemporaryFolder home;
    Position left;
    {
        Headless app(home.path());
        app.click("page.play");
        app.click("d6");
        CHECK(app.shows("Open twos"));
        app.hover("term.junctions");
        CHECK(app.shows("four neighbours"));
        app.click("play.hide");
        left = app.board();
    }
    Headless app(home.path());
    CHECK(app.screen().page == "play");
    CHECK(app.board() == left);
    CHECK_FALSE(app.shows("Open twos"));
}

TEST_CASE("an unusable profile and faulty content are named, and the rest works") {
    const TemporaryFolder home;
    home.write("profiles", "a file where the folder should be");
    home.write("content/lessons/broken.json", "{");
    Headless app(home.path(), {1280, 800}, home.path() / "content");
    CHECK(app.shows("will not be saved"));
    app.click("notice.dismiss");
    CHECK(app.shows("broken.json"));
    for (const std::string_view page : gui::page_names.names) app.click("page." + std::string(page));
    app.click("page.play");
    app.click("d6");
    CHECK(app.board().placements_left() == 16);
}

}  // namespace
}  // namespace millwright::testing
