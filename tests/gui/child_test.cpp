// A child's first days, through the interface.
#include <set>

#include "helpers/interface/headless.hpp"
#include "helpers/pupils.hpp"
#include "helpers/speaking.hpp"
#include "notation/point_words.hpp"

namespace millwright::testing {
namespace {

constexpr int longest_sentence = 14;  // words

// Figures and signs are no words.
int words_in(std::string_view text) {
    return static_cast<int>(std::ranges::count_if(words_of(text), [](std::string_view word) {
        return std::ranges::any_of(word, [](unsigned char letter) { return std::isalpha(letter) != 0; });
    }));
}

void check_for_a_child(const std::string& text) {
    CHECK_MESSAGE(!names_a_point(text), text);
    for (std::size_t first = 0; first < text.size();) {
        const std::size_t end = std::min(text.find_first_of(".!?", first), text.size());
        CHECK_MESSAGE(words_in(text.substr(first, end - first)) <= longest_sentence, text);
        first = end + 1;
    }
}

// Reads each text that any frame shows, the rail and the buttons too, and each only once.
struct Child {
    TemporaryFolder home;
    Headless app;
    std::set<std::string> seen{std::from_range, app.screen().texts};

    explicit Child(ImVec2 size = {1280, 800})
        : app({.data_folder = home.path(), .content_folder = source_folder, .language = spoken_language()->code},
              size) {
        app.on_frame = [this](double) { seen.insert_range(app.screen().texts); };
    }

    int words_read() const {
        return std::ranges::fold_left(seen, 0, [](int sum, const std::string& text) { return sum + words_in(text); });
    }

    void learn_the_rules() {
        for (const Lesson* lesson : shipped_content().chapters().front().lessons) {
            if (!lesson->has_a_game()) continue;
            app.finish_lesson(*lesson);
            app.click("onward");
        }
    }
};

TEST_CASE("the first small game begins within 60 words, and the first whole one within 400") {
    const Speaking speaking{each_language()};
    for (const ImVec2 size : {ImVec2(1280, 800), ImVec2(390, 844)}) {
        Child child(size);
        // At a first launch, the tables are being built meanwhile.
        for (const Key key : {"ready.brief"_key, "keeper.pause"_key, "ready.no-thanks"_key})
            child.seen.insert(say(key));
        child.app.click("home.start");
        REQUIRE(child.app.shows(name(gentlest_partner)));
        const int to_the_first = child.words_read();
        child.learn_the_rules();
        REQUIRE(child.app.screen().page == "play");
        REQUIRE(child.app.board() == Position());
        MESSAGE("words read: ", to_the_first, " and ", child.words_read());
        CHECK(to_the_first <= 60);
        CHECK(child.words_read() <= 400);
    }
}

TEST_CASE("a child's first days have short sentences, and no notation, figures of merit or gigabytes") {
    const Speaking speaking{each_language()};
    Child child;
    Headless& app = child.app;
    app.click("home.start");
    child.learn_the_rules();
    for (int step = 0; step + 1 < hint_steps; ++step) app.click("action.hint");
    app.click("play.help");
    app.play_game_to_its_end();
    CHECK(app.shows(say("moment.first-win")));
    for (app.click("play.review"); !app.offers("scenes.all"); app.click("action.next"))
        CHECK(app.screen().targets.count("graph") == 0);
    app.click("page.home");
    CHECK(app.shows(say("today.done")));
    CHECK_FALSE(app.offers("home.place"));

    app.click("today.start");
    app.finish_lesson(*shipped_content().lesson_called("more-about-mills"));
    for (const char* target : {"page.learn", "page.review", "page.play", "page.puzzles", "mode.rated", "action.hint",
                               "action.hint", "action.skip"})
        app.click(target);
    for (int i = 0; i < 4; ++i, app.click("action.next")) app.solve_puzzle();
    for (const std::string& text : child.seen) {
        check_for_a_child(text);
        for (const char* too_soon : {"%", "MB", "GB", "400"}) CHECK_MESSAGE(!text.contains(too_soon), text);
        for (const Key badge : {"ui.proven"_key, "ui.estimated"_key}) CHECK(text != say(badge));
    }
}

TEST_CASE("every sentence for a child is short, in the lessons before notation too") {
    const Speaking speaking{each_language()};
    Child child;
    for (const Lesson& lesson : child.app.session().content().lessons) {
        if (lesson.id == "coordinates") break;
        for (const Step& step : lesson.steps) {
            for (const std::string& text : {step.text, step.task, step.hint, step.success}) check_for_a_child(text);
            for (const WrongMoves& wrong : step.wrong) check_for_a_child(wrong.text);
        }
        CHECK_FALSE(lesson.names_points());
    }
    int sentences = 0;
    for (const auto& [id, original] : english()->sentences) {
        if (!id.starts_with("child.")) continue;
        const Passage* translated = spoken_language()->translation_of(original);
        for (const auto& form : (translated ? *translated : original).texts) check_for_a_child(form.second);
        ++sentences;
    }
    CHECK(sentences > 50);
}

TEST_CASE("a loss brings one thing done well and one to try, and its review is a few moves to mend") {
    Child child;
    Headless& app = child.app;
    // White blocks once, then lets a mill close, and later passes one up.
    gui::play_game(
        app.navigator(),
        {.tree = GameTree(game("a7 b6 g1 f6 d6 b4 c3 b2xc3 a1 f4")), .against = Partner::mouse, .seat = Seat::white});
    app.settle();
    for (const char* target : {"action.resign", "action.confirm"}) app.click(target);
    for (const char* words : {"You blocked a mill.", "look for two enemy men on one line"}) CHECK(app.shows(words));
    CHECK_FALSE(app.shows("rating"));

    app.click("play.review");
    int scenes = 0;
    for (; !app.offers("scenes.all"); ++scenes, app.click("action.next")) {
        if (!app.shows("Here Mouse closed a mill.")) continue;
        CHECK(app.board() == game("a7 b6 g1 f6 d6 b4 c3 b2xc3").position());
        for (const char* target : {"e3", "e3"}) app.click(target);
        CHECK(app.shows("Mouse can close a mill on the lit line."));
        for (const char* target : {"action.retry", "b2"}) app.click(target);
    }
    CHECK(child.seen.contains("You mended it!"));
    CHECK(child.seen.contains("Well played!"));
    CHECK(scenes <= 3);
}

TEST_CASE("a fork that cost a man is shown again") {
    Child child;
    Headless& app = child.app;
    gui::play_game(
        app.navigator(),
        {.tree = GameTree(game("a7 d6 g1 f4 c3 f6 b6 f2xa7")), .against = Partner::mouse, .seat = Seat::white});
    app.settle();
    for (const char* target : {"action.resign", "action.confirm", "play.review"}) app.click(target);
    while (!app.offers("scenes.all") && !app.shows("two mills ready at once")) app.click("action.next");
    CHECK(app.board() == game("a7 d6 g1 f4 c3 f6").position());
}

TEST_CASE("a child who presses the point that the tutor lit may play there, and is then told to take a man") {
    Child child;
    Headless& app = child.app;
    app.session().profile().settings.change([](Settings& settings) { settings.tutor = true; });
    gui::play_game(app.navigator(),
                   {.tree = GameTree(game("a7 d6 d7 b6")), .against = Partner::mouse, .seat = Seat::white});
    app.settle();
    app.click("c3");
    REQUIRE(app.offers("action.insist"));
    app.click("a1");
    CHECK(app.offers("action.insist"));
    for (const char* target : {"g7", "g7"}) app.click(target);
    CHECK(app.shows("Take a man with a circle."));
    CHECK_FALSE(app.shows("You can close a mill"));
}

}  // namespace
}  // namespace millwright::testing
