#include "helpers/interface/headless.hpp"

namespace millwright::testing {
namespace {

struct TwoPeople {
    TemporaryFolder home;
    Headless app{home.path()};

    void start_at(std::string_view text) {
        app.session().profile().settings.save({.view = View::full});
        gui::play_game(app.navigator(), {.tree = GameTree(Game(position(text)))});
        app.settle();
    }
};

TEST_CASE_FIXTURE(TwoPeople, "a man moves by two clicks or by dragging, and a refused click names its rule") {
    start_at("WB./.W./.../B...W./..B/WW./..B w 0 0");
    app.click("a7");
    CHECK(app.shows("a7 is shut in"));
    app.click("d7");
    CHECK(app.shows("It is White’s turn"));
    app.click("g7");
    CHECK(app.shows("no men left to place"));
    app.drag("d6", "g7");
    CHECK(app.shows("g7 is not next to d6"));
    app.click("b2");
    app.click("b4");
    CHECK(app.board().men(Side::white).has(Point::b4));
    app.drag("g1", "g4");
    CHECK(app.board().men(Side::black).has(Point::g4));
}

TEST_CASE_FIXTURE(TwoPeople, "a mill waits for its capture, protects men in mills and can be taken back") {
    start_at("WW./BBB/.../....../B../.../W.. w 5 5");
    const Position start = app.board();
    app.click("g7");
    CHECK(app.shows("Take one of the circled men"));
    app.click("d6");
    CHECK(app.shows("d6 is in a mill"));
    app.press(ImGuiKey_Escape);
    CHECK_FALSE(app.shows("To take"));
    CHECK(app.board() == start);
    app.play(move("g7xc3"));
    CHECK(app.board() == after(start, move("g7xc3")));
}

TEST_CASE_FIXTURE(TwoPeople, "each phase is announced as it begins") {
    start_at(to_text(Position()));
    CHECK(app.shows("Take turns to put a man"));
    start_at("WW./.W./.../.W..../B.B/.B./... b 0 1");
    app.click("g1");
    CHECK(app.shows("Now slide"));
    start_at("WW./.../.../.W...W/B.B/.B./B.. w 0 0");
    app.play(move("g4-g7xa1"));
    CHECK(app.shows("Black has three men and may now fly"));
}

TEST_CASE("a press that ends elsewhere places no man and takes none") {
    const TemporaryFolder home;
    Headless app(home.path());
    app.click("page.explore");
    app.drag("d6", "a1");
    CHECK(app.board() == Position());
    for (const char* point : {"d6", "b2", "f6", "d2", "b6"}) app.click(point);
    app.drag("b2", "d2");
    app.click("d2");
    CHECK(app.board() == game("d6 b2 f6 d2 b6xd2").position());
}

}  // namespace
}  // namespace millwright::testing
