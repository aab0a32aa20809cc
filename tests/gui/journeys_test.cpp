#include "helpers/interface/headless.hpp"
#include "helpers/interface/monkey.hpp"
#include "path/course.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("a newcomer's first click is a move in the first small game") {
    const TemporaryFolder home;
    Headless app(home.path());
    app.click("d6");
    CHECK(app.screen().page == "learn");
    CHECK(app.board().men(Side::white) == points("d6"));
    CHECK(app.board().men(Side::black).size() == 1);
}

TEST_CASE("every lesson can be finished by clicking") {
    const TemporaryFolder home;
    Headless app(home.path());
    gui::open_lesson(app.navigator(), shipped_content().lessons.front());
    app.settle();
    for (const Lesson& lesson : shipped_content().lessons) {
        if (lesson.kind == LessonKind::aside) continue;
        CAPTURE(lesson.id);
        app.finish_lesson(lesson);
        if (thinning > 1 && lesson.kind == LessonKind::test) return;
        CHECK(app.session().profile().lessons.progress(lesson.id).stars >= (lesson.has_a_game() ? 1 : 3));
        app.click(app.offers("lesson.next") ? "lesson.next" : "page.home");
    }
    CHECK(Course(shipped_content(), app.session().profile()).next() == nullptr);
}

TEST_CASE("any clock can be typed, and a faulty one changes nothing") {
    const TemporaryFolder home;
    Headless app(home.path());
    const auto enter = [&](const char* field, const char* text) {
        app.click(field);
        app.press(ImGuiKey_A, ImGuiMod_Ctrl);
        app.type(text);
    };
    for (const char* target : {"page.play", "new-game.more", "clock.4"}) app.click(target);
    enter("new-game.minutes", "7");
    enter("new-game.seconds", "0");
    enter("new-game.minutes", "x");
    CHECK(app.shows("Until then the clock is 7+0."));
    app.click("new-game.start");
    CHECK(app.shows("7:00"));
}

TEST_CASE("a puzzle, a game and its review, at three sizes") {
    for (const ImVec2 size : {ImVec2(900, 600), ImVec2(1280, 800), ImVec2(3840, 2160)}) {
        const TemporaryFolder home;
        Headless app(home.path(), size);
        app.use_the_full_view();
        app.click("page.puzzles");
        app.click("mode.rated");
        app.solve_puzzle();
        app.click("page.play");
        app.click("mode.1");
        app.click("level.hedgehog");
        app.click("new-game.start");
        app.play_game_to_its_end();
        CHECK(app.shows("Your first win!"));
        const Position end = app.board();
        app.click("play.review");
        CHECK_FALSE(app.shows("ccuracy"));
        CHECK(app.shows("This is an estimate"));
        app.press(ImGuiKey_End);
        CHECK(app.board() == end);
        app.click("page.play");
        CHECK(app.shows("1 · 0 · 0"));
    }
}

TEST_CASE("a pasted game is reviewed, explored, played on from, and exported") {
    const TemporaryFolder home;
    Headless app(home.path());
    app.use_the_full_view();
    ImGui::SetClipboardText("[White \"Ada\"]\n1. d6 b2 2. f6 a7 3. g1 d7 4. c3 g7xc3");
    app.click("page.review");
    app.click("library.paste");
    CHECK(app.shows("Ada"));
    app.reach("review.exports");
    app.reach("review.export");
    app.save_in(home.path());
    const Path saved = home.path() / ("game-" + date_text(1'800'000'000, "%Y-%m-%d") + ".pgn");
    CHECK(mentions(read_text_file(saved).value(), "[White \"Ada\"]"));

    app.click("action.next-error");
    const Position before = app.board();
    app.click("line.why");
    CHECK(app.board() != before);
    app.press(ImGuiKey_Escape);
    app.click("review.explore");
    CHECK(app.shows("Estimated"));
    app.click("explore.play");
    app.click("new-game.start");
    CHECK(app.board().key() == before.key());
}

TEST_CASE("a game in progress and the settings survive a restart") {
    const TemporaryFolder home;
    Position left;
    {
        Headless app(home.path());
        app.use_the_full_view();
        app.click("page.play");
        app.click("d6");
        CHECK(app.shows("Threats"));
        app.hover("term.junctions");
        CHECK(app.shows("four neighbours"));
        app.click("play.hide");
        left = app.board();
    }
    Headless app(home.path());
    CHECK(app.screen().page == "play");
    CHECK(app.board() == left);
    CHECK(app.offers("play.show"));
}

TEST_CASE("an unusable profile and faulty content are named, and the rest works") {
    const TemporaryFolder home;
    home.write("profiles", "a file where the folder should be");
    home.write("content/lessons/broken.json", "{");
    Headless app(home.path(), {1280, 800}, home.path() / "content");
    CHECK(app.shows("will not be saved"));
    app.click("notice.dismiss");
    CHECK(app.shows("broken.json"));
    for (const gui::PageInfo& page : gui::all_pages) {
        if (page.page == gui::Page::more) continue;  // only the bar has it
        app.click("page.settings");
        if (page.page == gui::Page::house_rules)
            app.reach("page.house_rules");
        else
            app.open(page.page);
    }
    app.click("page.play");
    app.click("d6");
    CHECK(app.board().placements_left() == 16);
}

TEST_CASE("the rules and the glossary are one click from a game, and lead back to it") {
    const TemporaryFolder home;
    Headless app(home.path());
    app.click("page.play");
    app.click("d6");
    const Position game_so_far = app.board();
    for (const Lesson& reference : shipped_content().references) {
        app.click("page." + std::string(lesson_kind_names[reference.kind]));
        for (const Step& entry : reference.steps) {
            CHECK(app.shows(entry.text));
            app.press(ImGuiKey_RightArrow);
        }
    }
    app.click("back");
    CHECK(app.board() == game_so_far);
}

TEST_CASE("a teacher's lesson appears, follows each save, and a fault in it is named") {
    const TemporaryFolder home;
    const auto save = [&](const std::string& text, const std::string& more = "") {
        home.write("lessons/own.json",
                   "\xEF\xBB\xBF{\"format\": 1, \"id\": \"own\", \"title\": \"Own\",\r\n\"steps\": [{\"position\": \"" +
                       must_block + "\", \"text\": \"" + text + "\"" + more + "}]}");
    };
    save("First words");
    Headless app(home.path());
    const auto await = [&](std::string_view text) {
        wait_until([&] {
            app.executor().step();
            app.settle();
            return app.shows(text);
        });
    };
    gui::open_lesson(app.navigator(), app.session().content().lessons.back());
    await("First words");
    save("Second thoughts");
    await("Second thoughts");
    save("Third", R"(, "task": "T", "goal": {"type": "mill"})");
    await("own.json: step 1: The goal cannot be reached");
    CHECK(app.session().content().lessons.size() == shipped_content().lessons.size());
    save("Mended");
    await("Mended");
    CHECK(app.session().notices().empty());
}

TEST_CASE("a lesson, a puzzle, a game and the settings, by keyboard alone") {
    const TemporaryFolder home;
    Headless app(home.path(), {900, 600});
    app.reach("home.start");
    app.type("d6");
    CHECK(app.board().men(Side::white) == points("d6"));
    while (!app.offers("action.next")) {
        app.press(ImGuiKey_H);
        app.type(app.screen().arrows.at(0));
    }
    app.press(ImGuiKey_Enter);
    CHECK(app.shows("Three stars!"));

    app.press(ImGuiKey_3, ImGuiMod_Ctrl);
    app.reach("trainer.show-all");
    app.reach("theme.room");
    for (int step = 1; step < hint_steps; ++step) app.press(ImGuiKey_H);
    const Position asked = app.board();
    app.type(app.screen().arrows.at(0));
    CHECK(app.board() != asked);

    app.press(ImGuiKey_4, ImGuiMod_Ctrl);
    app.reach("mode.2");
    app.reach("play.help");
    app.type("d4");
    CHECK(app.shows("no point d4"));
    app.type("d6");
    app.type("f4 d2");
    CHECK(app.board() == game("d6 f4 d2").position());

    app.reach("page.settings");
    app.reach("settings.theme.2");
    CHECK(app.session().profile().settings.get().scheme == ColourScheme::contrast);
    app.reach("page.learners");
    app.reach("learner.default");
    app.press(ImGuiKey_F1);
    CHECK(app.shows("Shift+Tab"));
}

TEST_CASE("each learner has a profile of their own, which can be exported and imported") {
    const TemporaryFolder home;
    {
        Headless app(home.path(), {1500, 1400});
        app.click("page.play");
        app.click("d6");
        app.open(gui::Page::learners);
        for (const char* target : {"learner.default", "learners.export"}) app.click(target);
        app.save_in(home.path());
        app.click("learners.add");
        app.type("Zoë");
        for (const char* target : {"learners.add-these", "learner.Zoë", "roster.switch"}) app.click(target);
        app.click("page.play");
        CHECK(app.board() == Position());
    }
    Headless app(home.path(), {1500, 1400});
    app.press(ImGuiKey_Escape);
    CHECK(app.shows("Zoë is learning"));
    app.open(gui::Page::learners);
    app.click("class.collect");
    app.pick_file(home.path() / "default.millwright");
    for (const char* target : {"learner.default 2", "roster.switch"}) app.click(target);
    app.click("page.play");
    CHECK(app.board().men(Side::white) == points("d6"));
}

TEST_CASE("a key's place counts on a foreign layout, however the keys fall into frames") {
    using Strokes = std::vector<std::pair<ImGuiKey, const char*>>;
    const Strokes russian{{ImGuiKey_D, "в"}, {ImGuiKey_6, "6"}}, french{{ImGuiKey_D, "d"}, {ImGuiKey_6, "-"}};
    for (const Strokes& strokes : {russian, french}) {
        const TemporaryFolder home;
        Headless app(home.path());
        app.click("page.explore");
        ImGuiIO& io = ImGui::GetIO();
        float mouse = 0;
        for (const auto& [key, letter] : strokes) {
            io.AddMousePosEvent(mouse += 5, 5);  // which puts the letter off to the frame after its key's
            io.AddKeyEvent(key, true);
            io.AddInputCharactersUTF8(letter);
            io.AddKeyEvent(key, false);
        }
        app.settle();
        CHECK(app.board() == game("d6").position());
    }
}

TEST_CASE("a move makes a quiet sound, unless sounds are off") {
    for (const bool on : {true, false}) {
        const TemporaryFolder home;
        Headless app(home.path());
        app.session().profile().settings.save(Settings{.sound = on});
        ImGui::GetIO().AddInputCharactersUTF8("d6");
        app.frame();
        CHECK(std::ranges::contains(app.app().sounds(), gui::Sound::move) == on);
    }
    const auto [lowest, highest] = std::ranges::minmax(gui::samples_of(gui::Sound::mill));
    CHECK(lowest < -0.02F);
    CHECK(highest < 0.3F);
}

TEST_CASE("random clicks and keys") { use_at_random(TemporaryFolder().path(), 8000 / thinning, 1); }

TEST_CASE("the same seed gives the same run of random input, frame for frame" * doctest::skip(thinning > 1)) {
    const TemporaryFolder home;
    const auto run = [&](std::uint64_t seed) { return use_at_random(home.path(), 2000, seed); };
    const std::uint64_t first = run(3);
    CHECK(run(3) == first);
    CHECK(run(4) != first);
}

}  // namespace
}  // namespace millwright::testing
