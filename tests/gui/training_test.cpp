#include "helpers/interface/headless.hpp"

namespace millwright::testing {
namespace {

TEST_CASE("a line is found in the tree, learnt, drilled, and played on from") {
    const TemporaryFolder home;
    Headless app(home.path());
    app.open(gui::Page::openings);
    app.click("book-side.1");
    while (app.offers("branch.0")) app.click("branch.0");
    const Position end = app.board();
    const OpeningLine& line = *shipped_content().book.lines_through(end, Side::black).front();
    CHECK(app.shows(line.name));
    app.click("book.learn");
    for (int round = 0; round < 2; ++round, app.click("action.next"))
        for (int ply = 1; ply < line.game.plies(); ply += 2) app.play(move_of(line, ply, app.board()));
    CHECK(app.shows("You knew 1 line of 1"));
    app.click("explore.play");
    app.click("new-game.start");
    CHECK(app.board().to_move() == Side::black);
    CHECK(app.board() != end);
}

TEST_CASE("Explore and Review name the opening, and Review leads to the book") {
    const TemporaryFolder home;
    Headless app(home.path());
    app.click("page.explore");
    const Game rush = game("d6 d2 b4 f4 b6 b2 f6xb2 c5");
    for (const Move each : rush.moves()) app.play(each);
    CHECK(app.shows("Opening: Central Fork."));
    app.click("tab.2");
    app.click("explore.review");
    app.reach("book.study");
    CHECK(app.screen().page == "openings");
    CHECK(app.board().placements_left() < 18);
}

TEST_CASE("without the tables, Endings says what it is waiting for") {
    const TemporaryFolder home;
    Headless app(home.path());
    app.open(gui::Page::endings);
    CHECK(app.shows("have to wait until it is ready"));
}

}  // namespace
}  // namespace millwright::testing
