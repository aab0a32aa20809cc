// A teacher and twelve children, through the interface.
#include <ranges>

#include "classroom/setting.hpp"
#include "helpers/coached.hpp"
#include "helpers/interface/headless.hpp"

namespace millwright::testing {
namespace {

void add_class(Headless& app, const std::string& names) {
    app.open(gui::Page::learners);
    app.click("learners.add");
    app.type(names);
    app.click("learners.add-these");
}

std::string target_starting(const Headless& app, std::string_view start) {
    const auto found = app.screen().targets.lower_bound(std::string(start));
    REQUIRE((found != app.screen().targets.end() && found->first.starts_with(start)));
    return found->first;
}

// On a computer of their own. Each letter is a puzzle: r for right, and else a miss.
void do_homework(const std::string& name, std::string_view answers, const Path& file, const Path& box) {
    const TemporaryFolder home;
    Headless app(home.path());
    gui::import_files(app.navigator(), {file});
    app.settle();
    CHECK(app.shows("Homework for 2027-01-22"));
    app.click(target_starting(app, "homework.do."));
    for (const char answer : answers) {
        if (answer == 'r') app.solve_puzzle();
        app.click(answer == 'r' ? "action.next" : "action.hint");
        if (answer != 'r') app.click("action.skip");
    }
    app.click(app.offers("onward") ? "onward" : "page.home");
    app.click(target_starting(app, "homework.hand-in."));
    app.type(name);
    app.click("homework.signed");
    app.save_in(box);
    CHECK(app.shows("Give this file to your teacher"));
}

TEST_CASE("homework goes to twelve other data folders and back, and one page says who needs what") {
    const std::vector<std::pair<std::string, std::string_view>> children{
        {"Mia", "rrrrrr"},  {"Ben", "xxrxxr"},  {"Ayşe", "rrrxrr"}, {"Tom", "rx"},
        {"Lena", "rrrxrr"}, {"Noah", "rxrxxr"}, {"Emma", "rrrrrr"}, {"Luis", "rrrxrr"},
        {"Zoë", "rrrrrr"},  {"Finn", "rrrxrx"}, {"Sara", "rrrrrr"}, {"Jonas", "rrrrrr"}};
    const TemporaryFolder school, box;
    {
        Headless app(school.path());
        add_class(app, "Mia, Ben, Ayşe, Tom, Lena, Noah, Emma, Luis, Zoë, Finn, Sara, Jonas, Ida");
        CHECK(app.session().learner() == first_learner);
        for (const char* target : {"set-homework.title", "subject.forks", "set-homework.set", "class.save"})
            app.click(target);
        app.save_in(box.path());
    }
    for (const auto& [name, answers] : children | std::views::take(thinning > 1 ? 6 : 12))
        do_homework(name, answers, box.path() / "Homework-Forks.json", box.path());

    Headless app(school.path());
    app.click("learner.default");
    app.open(gui::Page::learners);
    app.click("class.collect");
    app.pick_file(box.path());
    CHECK(mentions(joined(app.screen().texts, "|"), "Needs help: Forks|Ben and Noah|"));
    if (thinning > 1) return;
    CHECK(mentions(joined(app.screen().texts, "|"), "No results yet|Ida|Not finished|Tom|"));
    app.reach("missed.0");
    const Position most_missed = Assignment::load(box.path() / "Homework-Forks.json")->puzzles[3].position;
    CHECK(app.board() == most_missed);
    CHECK(app.screen().arrows.empty());
    app.click("action.show");
    CHECK(app.shows("A right move is"));
    app.play(Assignment::load(box.path() / "Homework-Forks.json")->items(shipped_content())->at(3).answer);
    app.click("action.show");
    CHECK(app.shows(" is right."));
    CHECK(app.board() == most_missed);
    for (const char* target : {"projector.close", "learner.Ben"}) app.click(target);
    CHECK(app.shows("2 of 6 right"));
    CHECK(app.session().learner() == first_learner);
}

TEST_CASE("one miss in two is no need for help, and is not called mostly right") {
    const TemporaryFolder school, box;
    const Assignment work = make_assignment({.title = "Two", .due = "2027-01-22", .topic = Skill::forks, .count = 2},
                                            shipped_content(), school.path())
                                .value();
    const Path file = box.write("work.json", work.document);
    do_homework("Mia", "rr", file, box.path());
    do_homework("Ben", "xr", file, box.path());
    Headless app(school.path());
    app.open(gui::Page::learners);
    app.click("class.collect");
    app.pick_file(box.path());
    CHECK(mentions(joined(app.screen().texts, "|"), "Finished, and mostly right|Mia|Finished, with one miss|Ben|"));
}

TEST_CASE("homework that is set here leads each learner's Home, until it is withdrawn") {
    const TemporaryFolder school;
    Headless app(school.path());
    add_class(app, "Mia");
    for (const char* target :
         {"set-homework.title", "source.1", "subject.winning", "set-homework.set", "learner.Mia", "roster.switch"})
        app.click(target);
    app.click(target_starting(app, "homework.do."));
    app.finish_lesson(*shipped_content().lesson_called("winning"));
    app.click("onward");
    CHECK_FALSE(app.shows("Homework for"));
    app.open(gui::Page::learners);
    CHECK(app.shows("3 of 3 right"));

    for (const char* target : {"set-homework.title", "set-homework.set", "page.home"}) app.click(target);
    CHECK(app.shows("Homework for"));
    app.open(gui::Page::learners);
    for (const char* target : {"class.withdraw", "class.withdraw-now", "page.home"}) app.click(target);
    CHECK_FALSE(app.shows("Homework for"));
}

TEST_CASE("with a PIN, no learner is removed and no table deleted without it") {
    const TemporaryFolder school;
    std::filesystem::copy(small_tables().folder, school.path() / "tables");
    Headless app(school.path());
    const auto enter = [&](const char* pin) {
        app.type(pin);
        app.press(ImGuiKey_Enter);
    };
    add_class(app, "Mia");
    app.click("pin.title");
    CHECK(app.shows("This is no security"));
    enter("4711");
    for (const char* target : {"learner.Mia", "learners.remove"}) app.click(target);
    enter("1234");
    CHECK_FALSE(app.offers("learners.remove-now"));
    enter("4711");
    app.click("learners.remove-now");
    CHECK(removed_learners(school.path()) == std::vector<std::string>{"Mia"});

    app.click("page.settings");
    for (const char* target : {"keeper.delete", "keeper.really-delete", "files.cancel"}) app.reach(target);
    CHECK(app.session().table_keeper().complete());
}

TEST_CASE("two named learners play each other, and both get the game") {
    const TemporaryFolder school;
    {
        Headless app(school.path());
        add_class(app, "Mia, Ben");
        for (const char* target :
             {"page.play", "mode.2", "seat.white", "player.Mia", "seat.black", "player.Ben", "d6", "f4"})
            app.click(target);
        CHECK(app.shows("Mia to move"));
    }
    Headless app(school.path());
    for (const char* target : {"learner.default", "action.resign", "action.confirm"}) app.click(target);
    CHECK(app.shows("Ben has won!"));
    CHECK(app.session().profile().games.count({}) == 0);
    for (const auto& [name, side] : {std::pair("Mia", Side::white), std::pair("Ben", Side::black)}) {
        Profile profile = open_profile(school.path(), name).profile;
        REQUIRE(profile.games.count({}) == 1);
        const SavedGame copy = profile.games.find(1).value();
        CHECK(copy.own_side() == side);
        CHECK(copy.tags().value("Black") == "Ben");
        CHECK(copy.result() == "0-1");
    }
}

TEST_CASE("the projector has a large board to move and draw on, and judges only when it is asked") {
    const TemporaryFolder school;
    Headless app(school.path());
    const auto width = [&] { return app.screen().targets.at("g1").x - app.screen().targets.at("a1").x; };
    app.click("page.play");
    const float usual = width();
    app.open(gui::Page::learners);
    for (const char* target : {"projector.open", "d6", "action.draw", "a1", "a4"}) app.click(target);
    app.drag("g1", "g4");
    CHECK(width() > 1.15F * usual);
    CHECK_FALSE(app.offers("page.home"));
    CHECK(std::ranges::is_permutation(app.screen().arrows, std::vector<std::string>{"a1>a4", "g1>g4"}));
    const auto has_verdicts = [&] { return app.navigator().pages().in_view().activity()->board().values.size() == 23; };
    CHECK_FALSE(has_verdicts());
    app.click("action.show");
    CHECK(has_verdicts());
    CHECK(app.shows("an estimate"));
    for (const char* target : {"action.draw", "f4"}) app.click(target);
    CHECK(app.navigator().pages().in_view().activity()->board().values.empty());
}

TEST_CASE("an exercise is set up in the editor, and its position can be changed later") {
    const TemporaryFolder school;
    Headless app(school.path());
    const auto await = [&](const std::string& target) {
        wait_until([&] {
            app.executor().step();
            app.settle();
            return app.offers(target);
        });
    };
    app.open(gui::Page::learners);
    for (const char* target :
         {"own.title", "own.new", "a7", "g1", "b4", "b4", "f4", "f4", "action.confirm", "goal.fork", "exercise.lesson"})
        app.click(target);
    app.type("Club");
    app.click("exercise.save");
    await("exercise.try");
    app.click("own.title");
    await("own.edit.own-001.0");
    for (const char* target :
         {"own.edit.own-001.0", "exercise.position", "f4", "d2", "d2", "action.confirm", "exercise.save"})
        app.click(target);
    const Step step = Content::load(json_files_in(school.path() / "lessons")).lessons.at(0).steps.at(0);
    CHECK(step.position().men(Side::black) == points("b4 d2"));
    CHECK(sorted(step.plain_answers()) == "a1 g7");
}

TEST_CASE("Ctrl+A selects a field's text, even if Ctrl is let go in the same frame") {
    const TemporaryFolder school;
    Headless app(school.path());
    app.open(gui::Page::learners);
    app.click("learners.add");
    app.type("Mia");
    ImGuiIO& io = ImGui::GetIO();
    io.AddKeyEvent(ImGuiMod_Ctrl, true);
    app.frame();
    io.AddKeyEvent(ImGuiKey_A, true);
    io.AddKeyEvent(ImGuiMod_Ctrl, false);
    io.AddKeyEvent(ImGuiKey_A, false);
    app.settle();
    app.type("Jörg");
    CHECK(app.shows("Jörg"));
    CHECK_FALSE(app.shows("MiaJörg"));
}

}  // namespace
}  // namespace millwright::testing
